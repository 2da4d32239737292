import type { TextRun } from "./ocr.ts";

/** Below this a run is probably an icon, a wallpaper, or a script that the engine lacks. */
const SURE = 60;
/** The engine doubts every link and wallet, since they are in no dictionary. */
const ADDRESS = /[a-z\d]{2}\.[a-z]{2}|:\/\/|@\w{3}|[a-z\d]{16}|\d{6}/i;
const WORD = /\p{L}{3,}/gu;
/** So many words in doubtful runs are a text, not noise. */
const UNCLEAR_WORDS = 6;

function isSure({ text, confidence }: TextRun): boolean {
  return (confidence >= SURE && /[\p{L}\p{N}]/u.test(text)) || ADDRESS.test(text);
}

const heightOf = ({ box }: TextRun): number => box.y1 - box.y0;

function sameRow(a: TextRun, b: TextRun): boolean {
  const shared = Math.min(a.box.y1, b.box.y1) - Math.max(a.box.y0, b.box.y0);
  return shared > Math.min(heightOf(a), heightOf(b)) / 2;
}

/** Whether `run` is the next line of the same bubble or paragraph. */
function isUnder(run: TextRun, above: TextRun): boolean {
  const gap = run.box.y0 - above.box.y1;
  const aligned = run.box.x0 < above.box.x1 && above.box.x0 < run.box.x1;
  return aligned && gap < 1.5 * Math.max(heightOf(run), heightOf(above));
}

function toRows(runs: readonly TextRun[]): TextRun[][] {
  const rows: TextRun[][] = [];
  for (const run of runs.toSorted((a, b) => a.box.y0 - b.box.y0)) {
    const row = rows.at(-1);
    if (row?.[0] && sameRow(row[0], run)) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.x0 - b.box.x0));
}

/** The time under a message, perhaps with its ticks misread, and the phone's status bar. */
const FURNITURE = /^(\d{1,2}[:.]\d\d ?([AP]M)?( ?\S{1,2})?|([345]G|LTE)? ?\d{1,3}%|[345]G|LTE)$/i;

/** Puts runs in reading order. An empty line stands between two bubbles. */
export function toLines(runs: readonly TextRun[]): string[] {
  const rows = toRows(runs.filter((run) => isSure(run) && !FURNITURE.test(run.text)));
  return rows.flatMap((row, index) => {
    const line = row.map((run) => run.text).join(" ");
    const above = rows[index - 1];
    const follows = !above || row.some((run) => above.some((other) => isUnder(run, other)));
    return follows ? [line] : ["", line];
  });
}

/** Whether the picture seems to hold sentences that were not read. */
export function hasUnclearText(runs: readonly TextRun[]): boolean {
  const words = runs
    .filter((run) => !isSure(run))
    .map((run) => run.text.match(WORD)?.length ?? 0)
    .filter((count) => count >= 2);
  return words.reduce((sum, count) => sum + count, 0) >= UNCLEAR_WORDS;
}
