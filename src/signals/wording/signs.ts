import type { Finding } from "../../model/assessment.ts";
import { type EntityType, type FoundEntity, hostOf } from "../../model/entity.ts";
import { parseHost } from "../host.ts";
import { setOf } from "../site-tables.ts";
import { isShortener, isWellKnownHost } from "../sites.ts";
import { type Cue, REQUESTS } from "./cues.ts";
import { createPhraseFinder, type Match } from "./phrase-finder.ts";
import { PHRASES } from "./phrases/index.ts";
import type { Word } from "./words.ts";

/** What a message holds besides its words. */
export interface Surroundings {
  readonly entities: readonly FoundEntity[];
  readonly linkFindings: readonly Finding[];
}

type Fact =
  | "link" // to a site that is not well known, or to a form or chat that anyone can open
  | "masked_link" // one that does not show whose it is: shortened, or on free hosting
  | "odd_link" // one that the link checks remarked on
  | "known_link"
  | "phone"
  | "handle"
  | "payee";

/** Anything that a tactic can rest on. */
export type Sign = Cue | Fact;

const FACT_OF: Partial<Record<EntityType, Fact>> = {
  phone: "phone",
  telegram: "handle",
  email: "handle",
  facebook: "handle",
  wallet: "payee",
  bank_account: "payee",
};

const CHATS = setOf(
  "t.me telegram.me wa.me chat.whatsapp.com api.whatsapp.com zalo.me line.me m.me",
);
const OPEN_PAGES = setOf("forms.gle sites.google.com telegra.ph graph.org linktr.ee taplink.cc");
const PUBLIC_BODY = /^(?:gov|edu|nhs)(?:\.|$)/;

const IS_REQUEST: ReadonlySet<Cue> = new Set(REQUESTS);

/** How far a denial reaches, as in "we will never call you to ask you to share…". */
const DENIAL_REACH = 9;

let findPhrases: ((words: readonly Word[]) => Match<Cue>[]) | undefined;

/** The cues in some words, but for requests that are denied and scams that are only described. */
export function cuesIn(words: readonly Word[]): Set<Cue> {
  findPhrases ??= createPhraseFinder<Cue>(PHRASES);
  const matches = findPhrases(words);
  const placesOf = (cue: Cue): Word[] => matches.filter((m) => m.name === cue).map((m) => m.at);
  const harmless = new Set(placesOf("not_denial"));
  const denials = new Set(placesOf("denial").filter((word) => !harmless.has(word)));
  const described = new Set(placesOf("warning").map((word) => word.sentence));

  const cues = new Set<Cue>();
  let denial: Word | undefined;
  for (const { name, at } of matches) {
    if (denials.has(at)) denial = at;
    const denied = denial?.sentence === at.sentence && at.position - denial.position < DENIAL_REACH;
    if (!IS_REQUEST.has(name) || !(denied || described.has(at.sentence))) cues.add(name);
  }
  return cues;
}

function factsOf(entity: FoundEntity): Fact[] {
  // What a reply quotes from its own chat is somebody else's.
  if (entity.sightings.every((seen) => seen.borrowed === "this_chat")) return [];
  const name = hostOf(entity);
  if (!name) return [FACT_OF[entity.type] ?? []].flat();
  const host = parseHost(name);
  if (CHATS.has(host.full)) return ["handle"];
  if (isShortener(name) || OPEN_PAGES.has(host.full) || host.hosted) return ["link", "masked_link"];
  return isWellKnownHost(host) || PUBLIC_BODY.test(host.ending) ? ["known_link"] : ["link"];
}

export function signsOf(
  cues: ReadonlySet<Cue>,
  { entities, linkFindings }: Surroundings,
): Set<Sign> {
  const signs = new Set<Sign>([...cues, ...entities.flatMap(factsOf)]);
  if (linkFindings.length > 0) signs.add("link").add("odd_link");
  return signs;
}
