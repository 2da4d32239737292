import type { Finding } from "../../model/assessment.ts";
import { cuesIn, type Surroundings, signsOf } from "./signs.ts";
import { tacticsOf } from "./tactics.ts";
import { wordsOf } from "./words.ts";

const MOST_TACTICS = 2;

/** The tactics that a message's words show. Never more than `suspicious`: words prove nothing. */
export function wordingFindings(prose: string, surroundings: Surroundings): Finding[] {
  const signs = signsOf(cuesIn(wordsOf(prose)), surroundings);
  return tacticsOf(signs)
    .slice(0, MOST_TACTICS)
    .map((code) => ({ code, source: "wording", severity: "suspicious" }));
}
