import type { EntityResult } from "../model/assessment.ts";
import { type Decision, type Incident, isRemoved } from "../model/incident.ts";
import type { PostRef } from "../model/post.ts";
import { isStricter } from "./policy.ts";

const subjectOf = ({ entity, verdict }: EntityResult): string => `${entity.key} ${verdict}`;

/**
 * What an alert is about. The admins hear of each subject once, however many people repeat it.
 * Nothing is returned for a decision that they must always hear of.
 */
export function subjectsOf(decision: Decision, { sender }: PostRef): string[] | undefined {
  const { action, cause, entities, findings } = decision;
  if (action !== "alert" || cause === "scam" || cause === "report") return undefined;
  if (entities.length === 0)
    return findings.map(
      ({ code, params }) => `${sender.id} ${code} ${cause === "profile" && JSON.stringify(params)}`,
    );
  // Each admin who posts a scam may have lost their account.
  const scope = cause === "admin" ? sender.id : cause;
  return entities.map((result) => `${scope} ${subjectOf(result)}`);
}

/**
 * A post has one incident, however often it is edited, replayed or reported. Gives what its
 * incident should say after another decision, or nothing if that adds nothing.
 */
export function escalate(earlier: Incident, decision: Decision): Decision | undefined {
  if (isRemoved(earlier)) return undefined;
  if (decision.cause === "report") {
    const unheeded = earlier.action === "alert" && earlier.rulings.length === 0;
    return unheeded && earlier.cause !== "report" ? decision : undefined;
  }
  const known = new Set(earlier.entities.map(subjectOf));
  const added = decision.entities.filter((result) => !known.has(subjectOf(result)));
  const strike = earlier.strike || decision.strike;
  if (isStricter(decision.action, earlier.action)) return { ...decision, strike };
  if (added.length === 0) return undefined;
  if (earlier.rulings.length > 0 || decision.action === earlier.action)
    return { ...decision, strike };
  // An edit that swaps a scam for something milder does not erase the evidence.
  const { action, cause, findings } = earlier;
  return { action, cause, findings, strike, entities: [...earlier.entities, ...added] };
}
