import { percent } from "../corpus.ts";
import { examplesOf, fitHosts, type HostRow, readHosts, scorerOf } from "../train/hosts.ts";
import { flagged, share } from "./hosts.ts";

/** Each source's dev rows, judged also by a model that has seen no row of that source. */
export async function run(corpus: string): Promise<void> {
  const dev = readHosts(corpus, "dev");
  const examples = examplesOf(readHosts(corpus, "train"));
  const sources = new Map(dev.map(({ source, label }) => [source, label]));
  const leftOut = { phishing: 0, ok: 0 };
  console.log("Refitting the host model once for each source, which takes over five minutes.");
  console.log(`${"source".padEnd(29)}${"flagged".padEnd(20)}with the source left out`);
  for (const [source, label] of [...sources].sort((a, b) => b[1].localeCompare(a[1]))) {
    const rows = dev.filter((row) => row.source === source);
    const others = examples.filter((example) => example.source !== source);
    const score = others.length < examples.length ? scorerOf(fitHosts(others)) : undefined;
    leftOut[label] += flagged(rows, score);
    const name = `${label.padEnd(10)}${source.padEnd(19)}`;
    console.log(`${name}${share(rows).padEnd(20)}${share(rows, score)}`);
  }
  const total = (label: HostRow["label"]): string => {
    const count = dev.filter((row) => row.label === label).length;
    return `${percent(leftOut[label], count)} (${leftOut[label]}/${count})`;
  };
  console.log(`\nLeave one source out: ${total("phishing")} caught, ${total("ok")} false alarms`);
}
