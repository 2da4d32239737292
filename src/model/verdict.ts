import type { Finding, FindingSource, Verdict } from "./assessment.ts";

const WORST_FIRST: readonly Verdict[] = ["dangerous", "suspicious", "unchecked", "nothing-known"];

/** Everything else is a guess, and a guess must never get anyone punished. */
const MAY_CONDEMN: ReadonlySet<FindingSource> = new Set(["service", "list", "group"]);

/** Sorts worse verdicts first. */
export function compareVerdicts(a: Verdict, b: Verdict): number {
  return WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b);
}

export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? "nothing-known";
}

export function isBad(verdict: Verdict): boolean {
  return verdict === "dangerous" || verdict === "suspicious";
}

/** The verdict rule, for an entity and for a message. Findings raise a verdict and never lower it. */
export function verdictOf(findings: readonly Finding[], complete: boolean): Verdict {
  if (findings.some((f) => f.severity === "dangerous" && MAY_CONDEMN.has(f.source))) {
    return "dangerous";
  }
  if (findings.some((finding) => finding.severity !== "info")) return "suspicious";
  return complete ? "nothing-known" : "unchecked";
}
