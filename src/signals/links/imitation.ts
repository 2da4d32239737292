import { domainToUnicode } from "node:url";
import type { Brand } from "../brands/brand.ts";
import { skeleton, toLatin } from "../confusables.ts";
import type { Host } from "../host.ts";
import { COUNTRY_ENDINGS } from "../site-tables.ts";
import { luresIn, startsWithLure } from "./lures.ts";
import { isShuffleOf, withinEdits } from "./spelling.ts";

export type Trick = "letters" | "subdomain" | "ending" | "words" | "typo";

/** How a host borrows a name that is not its own. */
export interface Imitation {
  readonly trick: Trick;
  /** The real site. */
  readonly of: string;
  /** Unset when chance could explain it, as with `finance` and `binance`. */
  readonly clear: boolean;
}

/** A name to protect, prepared for comparing. */
export interface Target {
  readonly name: string;
  readonly shape: string;
  /** An ordinary word or initials, which honest sites use too. */
  readonly common: boolean;
  readonly domain: string;
}

/** Shorter names are a slip away from too many honest ones. */
const SHORTEST_FOR_TYPO = 6;
const SHORTEST_FOR_TWO_TYPOS = 10;
/** From this length on, no honest name is one slip away by chance. */
const UNMISTAKABLE = 9;

/** One label of a host, as a person reads it. */
interface Label {
  readonly isSubdomain: boolean;
  /** Without hyphens. */
  readonly text: string;
  readonly shape: string;
  /** The whole text, and its parts between hyphens and numbers. */
  readonly words: readonly string[];
  readonly wordShapes: readonly string[];
}

export function targetsOf({ names, words, domains: [domain] }: Brand): Target[] {
  return [...names, ...words].map((name) => ({
    name,
    shape: skeleton(name),
    common: words.includes(name),
    domain,
  }));
}

/** The most telling way in which a host imitates one of the targets. It must be none of theirs. */
export function findImitation(host: Host, targets: readonly Target[]): Imitation | undefined {
  const labels = [readLabel(host.name, false), ...host.subdomains.map((s) => readLabel(s, true))];
  const owned = [...host.subdomains, host.name].join(".");
  const dotted = `.${owned.replace(/-+/g, ".")}.`;
  const lured = (name: string): boolean => luresIn(owned.replace(name, ".")).length > 0;
  let best: Imitation | undefined;
  let bestRank = 0;

  for (const target of targets) {
    for (const label of labels) {
      const found = borrowing(label, target, host) ?? misspelling(label, target);
      if (!found) continue;
      const spelledOut = dotted.includes(`.${target.domain}.`);
      const byChance = found.trick === "typo" && target.common;
      const clear = found.clear || spelledOut || (!byChance && lured(target.name));
      // Among equals the longer name wins: `viettelpost` over `viettel`.
      const rank = (clear ? 200 : 0) + (found.trick === "typo" ? 0 : 100) + target.name.length;
      if (rank <= bestRank) continue;
      best = { trick: found.trick, of: target.domain, clear };
      bestRank = rank;
    }
  }
  return best;
}

type Match = Omit<Imitation, "of">;

function readLabel(ascii: string, isSubdomain: boolean): Label {
  const shown = ascii.startsWith("xn--") ? domainToUnicode(ascii) || ascii : ascii;
  const text = shown.replaceAll("-", "");
  const words = [...new Set([text, ...shown.split("-"), ...shown.split(/[-_\d]+/)])];
  return { isSubdomain, text, shape: skeleton(text), words, wordShapes: words.map(skeleton) };
}

/** The name itself is in the label, plainly or in look-alike letters. */
function borrowing(label: Label, target: Target, host: Host): Match | undefined {
  const { name, shape, common } = target;
  if (!label.shape.includes(shape)) return undefined;
  if (!label.text.includes(name)) {
    const word = label.words[label.wordShapes.indexOf(shape)];
    if (common && !word) return undefined;
    return { trick: "letters", clear: !common || name.length > 4 || /\P{ASCII}/u.test(word ?? "") };
  }
  const after = label.text.slice(name.length);
  const apart =
    label.words.includes(name) || (label.text.startsWith(name) && startsWithLure(after));
  if (common && !apart && name.length < SHORTEST_FOR_TYPO - 1) return undefined;
  if (label.isSubdomain) return { trick: "subdomain", clear: !common };
  if (label.text !== name) return { trick: "words", clear: !common };
  // A brand has more country sites than any table knows.
  return { trick: "ending", clear: !common && !COUNTRY_ENDINGS.has(host.ending) };
}

/** A word of the label is a slip or two away from the name. */
function misspelling(label: Label, { name, shape, common }: Target): Match | undefined {
  if (name.length < SHORTEST_FOR_TYPO) return undefined;
  const edits = name.length < SHORTEST_FOR_TWO_TYPOS ? 1 : 2;
  const word = label.words.find(
    (text, index) =>
      withinEdits(text, name, edits) || withinEdits(label.wordShapes[index] ?? "", shape, edits),
  );
  if (word === undefined) return undefined;
  const unmistakable = name.length >= UNMISTAKABLE && withinEdits(toLatin(word), name, 1);
  const disguised = toLatin(word) !== word;
  return {
    trick: "typo",
    clear: disguised || isShuffleOf(word, name) || (!common && unmistakable),
  };
}
