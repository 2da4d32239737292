import type { Finding } from "../../model/assessment.ts";
import { type Scorer, shippedScorer } from "../linear-model.ts";
import { describePassage, knownLanguage, supportOf, THRESHOLDS } from "./classifier.ts";
import { type Passage, passagesOf } from "./reading.ts";
import { factsOf, type Sign, type Surroundings } from "./signs.ts";
import { pushesLink, tacticsOf } from "./tactics.ts";

const MOST_TACTICS = 2;

const shippedModel = shippedScorer("messages", describePassage);

/**
 * The tactics that a message's words show or, failing those, a vaguer reason to distrust them. Never
 * more than `suspicious`: words prove nothing. Evaluation passes a `score` fitted on fewer rows.
 */
export function wordingFindings(
  prose: string,
  surroundings: Surroundings,
  score: Scorer<Passage> = shippedModel,
): Finding[] {
  const passages = passagesOf(prose);
  const facts = factsOf(passages, surroundings);
  const read = passages.map((passage) => ({
    passage,
    signs: new Set<Sign>([...passage.cues, ...facts]),
  }));

  const tactics = new Set(
    read.flatMap(({ passage, signs }) => (passage.cues.size > 0 ? tacticsOf(signs) : [])),
  );
  if (tactics.size > 0) return [...tactics].slice(0, MOST_TACTICS).map(suspicious);
  if (read.some(({ signs }) => pushesLink(signs))) return [suspicious("pushes_link")];

  const readsLikeScam = read.some(
    ({ passage, signs }) =>
      knownLanguage(prose, passage.words) && score(passage) > THRESHOLDS[supportOf(signs)],
  );
  return readsLikeScam ? [suspicious("scam_wording")] : [];
}

function suspicious(code: string): Finding {
  return { code, source: "wording", severity: "suspicious" };
}
