import { z } from "zod";
import { parseHost } from "../../src/signals/host.ts";
import type { LinearModel } from "../../src/signals/linear-model.ts";
import { factsOf, isJudged } from "../../src/signals/links/host-findings.ts";
import { describeHost, type HostFacts } from "../../src/signals/links/host-model.ts";
import { readRows } from "../corpus.ts";
import { createKeptVectorizer, type Example, type FitOptions, fitModel, saveModel } from "./fit.ts";

const OPTIONS: FitOptions = { bits: 19, epochs: 5, learningRate: 0.2, l2: 1e-4 };

/**
 * The honest rows are old names on old endings, and their hosted sites nearly all portfolios. So
 * that an address alone does not condemn, each honest name is also shown, with less weight, on a
 * free host and on an ending that a phishing row uses.
 */
const WEIGHTS = { phishing: 1, ok: 3, okOnFreeHost: 0.3, okOnOtherEnding: 0.1 };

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

/** Whether a host is a site's own name, which could as well stand before another ending. */
export function isMovable({ host, imitation }: HostFacts): boolean {
  return !host.hosted && !imitation && host.subdomains.length === 0;
}

/** Leaves out the hosts that the product never asks the model about. */
export function examplesOf(rows: readonly HostRow[]): HostExample[] {
  const vectorize = createKeptVectorizer(OPTIONS.bits, describeHost);
  const judged = rows.flatMap((row) => {
    const facts = factsOf(parseHost(row.host));
    return facts && isJudged(facts) ? [{ ...row, facts }] : [];
  });
  const endings = judged
    .filter(({ label, facts }) => label === "phishing" && !facts.host.hosted)
    .map(({ facts }) => facts.host.ending)
    .filter((ending) => !["com", "net", "org"].includes(ending));

  return judged.flatMap(({ source, label, facts }, index) => {
    const positive = label === "phishing";
    const example = { source, positive, vector: vectorize(facts), weight: WEIGHTS[label] };
    if (positive || !isMovable(facts)) return [example];
    const moved = (ending: string | undefined, weight: number): HostExample => {
      const host = parseHost(`${facts.host.name}.${ending}`);
      return { ...example, vector: vectorize({ ...facts, host }), weight };
    };
    return [
      example,
      moved("pages.dev", WEIGHTS.okOnFreeHost),
      moved(endings[index % endings.length], WEIGHTS.okOnOtherEnding),
    ];
  });
}

export function fitHosts(examples: readonly HostExample[]): LinearModel {
  return fitModel(examples, OPTIONS);
}

export async function run(corpus: string): Promise<void> {
  saveModel("hosts", fitHosts(examplesOf(readHosts(corpus, "train"))));
}
