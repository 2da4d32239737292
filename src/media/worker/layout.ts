import type { Word } from "./ocr.ts";

type Box = Word["box"];

/** Words that stand together on one line. */
interface Run {
  readonly words: readonly Word[];
  readonly text: string;
  readonly box: Box;
}

/** Below this a word is probably an icon, a wallpaper, or a script that the engine lacks. */
const SURE = 60;
/** Asked of what looks like no word or number, since doodles are read as such. */
const VERY_SURE = 80;
const WORD_OR_NUMBER = /\p{Ll}{3}|\d\d|\w{6}/u;
/** The engine doubts every link and wallet, since they are in no dictionary. */
const ADDRESS = /[a-z\d]{2}\.[a-z]{2}|:\/\/|@\w{3}|[a-z\d]{16}|(?:\d[ ().-]{0,2}){7}/i;
/** What the edge of a bubble or an emoji is read as. */
const STRAY_MARK = /^[^\p{L}\p{N}+$£€@-]{1,2}$/u;
/** The time under a message, perhaps with its ticks misread, and the phone's status bar. */
const FURNITURE = /^(\d{1,2}[:.]\d\d ?([AP]M)?( ?\S{1,2})?|([345]G|LTE)? ?\d{1,3}%|[345]G|LTE)$/i;
/** So many letters in lines of doubtful words are a text, and not noise. */
const UNCLEAR_LETTERS = 14;

function runOf(words: readonly Word[]): Run {
  const edge = (side: keyof Box): number[] => words.map(({ box }) => box[side]);
  const [x0, y0] = [Math.min(...edge("x0")), Math.min(...edge("y0"))];
  const [x1, y1] = [Math.max(...edge("x1")), Math.max(...edge("y1"))];
  return { words, text: words.map(({ text }) => text).join(" "), box: { x0, y0, x1, y1 } };
}

const heightOf = ({ box }: Run): number => box.y1 - box.y0;

function sameRow(a: Run, b: Run): boolean {
  const shared = Math.min(a.box.y1, b.box.y1) - Math.max(a.box.y0, b.box.y0);
  return shared > Math.min(heightOf(a), heightOf(b)) / 2;
}

/** Whether `run` is the next line of the same bubble or paragraph. */
function isUnder(run: Run, above: Run): boolean {
  const gap = run.box.y0 - above.box.y1;
  const aligned = run.box.x0 < above.box.x1 && above.box.x0 < run.box.x1;
  return aligned && gap < 1.5 * Math.max(heightOf(run), heightOf(above));
}

/** The engine sometimes splits a run, even inside a word. */
function joinTouching(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs.toSorted((a, b) => a.box.x0 - b.box.x0)) {
    const index = joined.findIndex(
      (left) => sameRow(left, run) && Math.abs(run.box.x0 - left.box.x1) < heightOf(left) / 4,
    );
    if (index < 0) joined.push(run);
    else joined[index] = runOf([...(joined[index]?.words ?? []), ...run.words]);
  }
  return joined;
}

function isStray({ text, confidence }: Word): boolean {
  const isDoubtful = confidence < (text.length === 1 ? VERY_SURE : SURE);
  return STRAY_MARK.test(text) || (isDoubtful && /^[^\da-z]{1,2}$/.test(text));
}

/** Runs without the strays at their ends, which would keep wrapped lines from being rejoined. */
function tidy(read: readonly Word[][]): Run[] {
  const isKept = (word: Word): boolean => !isStray(word);
  return joinTouching(read.filter((words) => words.length > 0).map(runOf))
    .map(({ words }) => words.slice(words.findIndex(isKept), words.findLastIndex(isKept) + 1))
    .filter((words) => words.length > 0)
    .map(runOf);
}

/** The letters of the doubtful words in a run that has several, as another script gives. */
function unclearLetters({ words }: Run): number {
  const doubtful = words.filter(
    ({ text, confidence }) =>
      confidence < SURE && /\p{L}\p{Ll}\p{L}/u.test(text) && !ADDRESS.test(text),
  );
  return doubtful.length < 2 ? 0 : doubtful.reduce((sum, { text }) => sum + text.length, 0);
}

function isSure(run: Run): boolean {
  const { words, text } = run;
  if (ADDRESS.test(text)) return true;
  if (unclearLetters(run) > text.length / 3 || !/[\p{L}\p{N}]{2}/u.test(text)) return false;
  const confidence = words.reduce((sum, word) => sum + word.confidence, 0) / words.length;
  return confidence >= (WORD_OR_NUMBER.test(text) ? SURE : VERY_SURE);
}

function toRows(runs: readonly Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.box.y0 - b.box.y0)) {
    const row = rows.at(-1);
    if (row?.[0] && sameRow(row[0], run)) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.x0 - b.box.x0));
}

export interface Layout {
  /** In reading order. An empty line stands between two bubbles. */
  readonly lines: string[];
  /** Whether the picture seems to hold sentences that were not read. */
  readonly unclear: boolean;
}

export function layOut(read: readonly Word[][]): Layout {
  const runs = tidy(read);
  const rows = toRows(runs.filter((run) => isSure(run) && !FURNITURE.test(run.text)));
  const lines = rows.flatMap((row, index) => {
    const line = row.map((run) => run.text).join(" ");
    const above = rows[index - 1];
    const follows = !above || row.some((run) => above.some((other) => isUnder(run, other)));
    return follows ? [line] : ["", line];
  });
  const unclear = runs.reduce((sum, run) => sum + unclearLetters(run), 0) >= UNCLEAR_LETTERS;
  return { lines, unclear };
}
