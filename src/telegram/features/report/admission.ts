import { type Entity, hostOf } from "../../../model/entity.ts";
import { renderEntity } from "../../../render/entity.ts";
import type { Translator } from "../../../render/locales.ts";
import { defang, type Line, lines } from "../../../render/text.ts";
import { parseHost } from "../../../signals/host.ts";
import {
  cannotBeThreat,
  isShortener,
  isWellKnown,
  isWellKnownHost,
} from "../../../signals/sites.ts";
import { subjectOf } from "../../../store/report-rows.ts";
import type { FeatureDeps } from "../../feature.ts";
import { areListed } from "./claims.ts";
import { type Change, type Draft, LONGEST_VALUE, pickedEntities } from "./draft.ts";
import type { Subjects } from "./subjects.ts";

const MOST_CANDIDATES = 10;
const MOST_REFUSALS_SHOWN = 3;
/** Pages that are a site's own, even where strangers can publish others. */
const OWN_PAGE =
  /^\w+:\/\/[^/]+(?:\/[a-z]{2}(?:-[a-z]{2})?)?\/(?:(?:log-?in|sign-?in|sign-?up|home|help|support|about|(?:my)?account|privacy|terms)$|search(?:\?|$))/i;
const TELEGRAMS_OWN = ["telegram", "botfather", "spambot", "notoscam", "premiumbot"];

/** A change to a draft, and what its author should be told about their answer. */
export interface Progress {
  readonly change: Change;
  readonly note?: Line;
}

/** Whether an entity is one that scammers name, but cannot own. */
export function isHouseholdName(entity: Entity, botName: string): boolean {
  const { type, value } = entity;
  if (type === "telegram") return value === botName.toLowerCase() || TELEGRAMS_OWN.includes(value);
  const host = hostOf(entity);
  if (!host) return false;
  const isOwnPage = OWN_PAGE.test(value) && !isShortener(host) && isWellKnownHost(parseHost(host));
  return isOwnPage || isWellKnown(entity) || cannotBeThreat(entity);
}

async function refusalOf(
  deps: FeatureDeps,
  personId: number,
  entity: Entity,
): Promise<string | undefined> {
  if (isHouseholdName(entity, deps.me.username)) {
    // A listed page is a threat wherever it is. The site as a whole never is.
    const [listed] = isWellKnown(entity) ? [] : await areListed(deps.lists.match, [entity]);
    if (!listed) return "report-refused-well-known";
  }
  if (defang(entity.value).length > LONGEST_VALUE) return "report-refused-long";
  return (await deps.reports.hasReported(personId, entity)) ? "report-refused-again" : undefined;
}

function distinct(entities: readonly Entity[]): Entity[] {
  const seen = new Set<string>();
  return entities
    .filter((entity) => !seen.has(subjectOf(entity)) && seen.add(subjectOf(entity)))
    .map(({ type, value, key }) => ({ type, value, key }));
}

/** Adds to a draft those subjects that may be reported, and moves on when there is no choice. */
export async function admit(
  deps: FeatureDeps,
  { personId, t }: { readonly personId: number; readonly t: Translator },
  draft: Draft,
  { entities, unclear, hadSecret }: Subjects,
): Promise<Progress> {
  if (entities.length === 0) {
    if (unclear) return { change: { step: "type", typed: unclear } };
    return { change: {}, note: t(hadSecret ? "report-refused-secret" : "report-nothing-found") };
  }

  const admitted: Entity[] = [];
  const refusals: Line[] = [];
  for (const entity of distinct(entities)) {
    const refusal = await refusalOf(deps, personId, entity);
    if (refusal) refusals.push(t.rich(refusal, { what: renderEntity(entity) }));
    else admitted.push(entity);
  }
  const chosen = pickedEntities(draft);
  const offered = distinct([...chosen, ...admitted, ...draft.candidates]);
  const note = lines(
    ...refusals.slice(0, MOST_REFUSALS_SHOWN),
    offered.length > MOST_CANDIDATES && t("report-too-many-found", { count: MOST_CANDIDATES }),
  );
  const [only, ...others] = admitted;
  if (!only) return { change: draft.step === "what" ? {} : { step: "what" }, note };

  const isClear = others.length === 0;
  const step = isClear && chosen.every(({ key }) => key === only.key) ? "category" : "what";
  const picked = distinct(isClear ? [...chosen, only] : chosen).map(({ key }) => key);
  return { change: { step, picked, candidates: offered.slice(0, MOST_CANDIDATES) }, note };
}
