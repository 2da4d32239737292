import type { Describe } from "../features.ts";
import type { Host } from "../host.ts";
import type { Imitation } from "./imitation.ts";
import { luresIn } from "./lures.ts";

/** A host, and what the rules made of it. */
export interface HostFacts {
  readonly host: Host;
  readonly imitation: Imitation | undefined;
}

/** The log-odds above which the model speaks. */
export const THRESHOLDS = { alone: 3.5, withImitation: 1.5, hint: 2 } as const;

const count = (text: string, pattern: RegExp, most: number): number =>
  Math.min(text.match(pattern)?.length ?? 0, most);

export const describeHost: Describe<HostFacts> = ({ host, imitation }, features) => {
  const { name, subdomains } = host;
  features.addNgrams(`^${name}$`, 2, 5);
  if (subdomains.length > 0) features.addNgrams(`.${subdomains.join(".")}.`, 3, 5, "sub");
  const facts = [
    host.hosted ? "hosted" : `ending:${host.ending}`,
    `hyphens:${count(name, /-/g, 4)}`,
    ...luresIn([...subdomains, name].join(".")).map((kind) => `lure:${kind}`),
    `imitation:${imitation?.trick}:${imitation?.clear}`,
  ];
  for (const fact of facts) features.add(fact, 0.3);
};
