import { z } from "zod";
import { parseHost } from "../../src/signals/host.ts";
import type { LinearModel } from "../../src/signals/linear-model.ts";
import { factsOf } from "../../src/signals/links/host-findings.ts";
import { describeHost } from "../../src/signals/links/host-model.ts";
import { readRows } from "../corpus.ts";
import { createKeptVectorizer, type Example, type FitOptions, fit, saveModel } from "./fit.ts";

const OPTIONS: FitOptions = { bits: 19, epochs: 5, learningRate: 0.3, l2: 1e-4 };

const hostRow = z.object({
  source: z.string(),
  label: z.enum(["phishing", "ok"]),
  host: z.string(),
});

export type HostRow = z.infer<typeof hostRow>;

export type HostExample = Example & { readonly source: string };

export function readHosts(corpus: string, part: "train" | "dev"): HostRow[] {
  return readRows(corpus, `hosts-${part}.jsonl`, hostRow);
}

/** Leaves out the hosts that the product never asks the model about. */
export function examplesOf(rows: readonly HostRow[]): HostExample[] {
  const vectorize = createKeptVectorizer(OPTIONS.bits, describeHost);
  return rows.flatMap(({ source, label, host }) => {
    const facts = factsOf(parseHost(host));
    return facts ? [{ source, vector: vectorize(facts), positive: label === "phishing" }] : [];
  });
}

export function fitHosts(examples: readonly HostExample[]): LinearModel {
  return fit(examples, OPTIONS);
}

export async function run(corpus: string): Promise<void> {
  saveModel("hosts", fitHosts(examplesOf(readHosts(corpus, "train"))));
}
