const MARKS = { ok: "ok", warn: "warn", fail: "FAIL", skip: "skip" } as const;
const MARK_WIDTH = 6;
const SUBJECT_WIDTH = 23;

/** What one examination found. `warn` leaves the bot working, and `fail` does not. */
export type Diagnosis = { readonly subject: string; readonly text: string } & (
  | { readonly state: "ok" | "skip" }
  | { readonly state: "warn" | "fail"; readonly fix: string }
);

/** The ways to conclude about a subject. There is no way to find a fault without giving its fix. */
export function about(subject: string) {
  return {
    ok: (text: string): Diagnosis => ({ subject, state: "ok", text }),
    skip: (text: string): Diagnosis => ({ subject, state: "skip", text }),
    warn: (text: string, fix: string): Diagnosis => ({ subject, state: "warn", text, fix }),
    fail: (text: string, fix: string): Diagnosis => ({ subject, state: "fail", text, fix }),
  };
}

export const OFFLINE = "Not checked, because of --offline.";

/** One line, and a second for the fix. Servers' words are in it, so control characters go. */
export function format(diagnosis: Diagnosis): string {
  const { state, subject, text } = diagnosis;
  const lines = [`${MARKS[state].padEnd(MARK_WIDTH)}${subject.padEnd(SUBJECT_WIDTH)}${text}`];
  if ("fix" in diagnosis)
    lines.push(`${" ".repeat(MARK_WIDTH + SUBJECT_WIDTH)}Fix: ${diagnosis.fix}`);
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

export function summarise(diagnoses: readonly Diagnosis[]): string {
  const count = (state: Diagnosis["state"]): number =>
    diagnoses.filter((diagnosis) => diagnosis.state === state).length;
  return `Failed: ${count("fail")}. Warnings: ${count("warn")}. Not checked: ${count("skip")}.`;
}
