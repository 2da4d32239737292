import type { Describe } from "../features.ts";
import { type Host, ownedPart } from "../host.ts";
import type { Imitation } from "./imitation.ts";
import { luresIn } from "./lures.ts";

/** A host, and what the rules made of it. */
export interface HostFacts {
  readonly host: Host;
  readonly imitation: Imitation | undefined;
}

/** The log-odds above which the model warns, and above which it only leaves a note. */
export const THRESHOLDS = { warning: 2.7, hint: 2 } as const;

/** Beside a group of n-grams, which has length 1. Kept small, so that no one trait decides. */
const TRAIT = 0.15;

const count = (text: string, pattern: RegExp, most: number): number =>
  Math.min(text.match(pattern)?.length ?? 0, most);

/**
 * Which provider hosts a site is left out: the rows hold almost no honest site on some of them,
 * and the model would learn to distrust every customer.
 */
export const describeHost: Describe<HostFacts> = ({ host, imitation }, features) => {
  const { name, subdomains, hosted } = host;
  const kind = kindOfEnding(host);
  // Vowels, consonants and digits alone tell a word from a random string.
  const rhythm = name
    .replace(/[aeiouy]/g, "a")
    .replace(/[b-z]/g, "b")
    .replace(/\d/g, "0");
  features.addNgrams(`^${name}$`, 2, 5);
  features.addNgrams(`^${rhythm}$`, 4, 7, hosted ? "hosted rhythm" : "rhythm");
  if (hosted) features.addNgrams(`^${name}$`, 2, 4, "hosted");
  if (subdomains.length > 0) features.addNgrams(`.${subdomains.join(".")}.`, 3, 5, "sub");

  const lures = luresIn(ownedPart(host));
  const traits = [
    `length:${Math.min(Math.floor(name.length / 3), 10)}`,
    `hyphens:${count(name, /-/g, 4)}`,
    `digits:${count(name, /\d/g, 6)}`,
    `subdomains:${Math.min(subdomains.length, 3)}`,
    `layout:${rhythm.replace(/[ab]+/g, "a").replace(/0+/g, "0").slice(0, 7)}`,
    `lures:${lures.length}`,
    `imitation:${imitation?.trick}:${imitation?.clear}:${imitation?.common}`,
  ];
  for (const trait of traits) {
    features.add(trait, TRAIT);
    features.add(`${kind} ${trait}`, TRAIT);
  }
  for (const lure of lures) features.add(`lure:${lure}`, TRAIT);
  features.add(`ending:${hosted ? kind : host.ending}`, TRAIT);
};

function kindOfEnding({ hosted, ending }: Host): string {
  if (hosted) return "hosted";
  if (/^(?:com|net|org)$/.test(ending)) return "old";
  return /(?:^|\.)\w\w$/.test(ending) ? "country" : "new";
}
