import type { Grey } from "./images.ts";

const WHITE = 255;
/** Ever darker shades. Anything lighter than the first is paper, and the last still keeps print. */
const SHADES = [240, 215, 190, 165, 140, 110, 80] as const;
/** Below this, pale text may go with the specks. */
const SAFE_SHADE = 190;
const LINE_HEIGHT = { least: 10, most: 120 };
const STROKE = 8;
/** The mean change from stroke to stroke, out of 255. */
const FAINTEST_LINE = 2;
const PRINT = { shade: 140, marks: 30 };
/** A screen full of small print. */
const SCREENFUL = { marks: 2000, pixels: 3e6 };

/** About how many separate marks are darker than a shade: strokes with nothing above them. */
export function countMarks({ data, width }: Grey, shade: number): number {
  let marks = 0;
  let isTop: boolean | undefined;
  for (let at = width; at < data.length; at++) {
    if ((data[at] ?? WHITE) < shade) {
      isTop = isTop !== false && (data[at - width] ?? WHITE) >= shade;
    } else {
      if (isTop) marks += 1;
      isTop = undefined;
    }
  }
  return marks;
}

/**
 * Grass, gravel and grain become thousands of specks, on which OCR would spend minutes. They are
 * paler than print, so a crowded page loses its palest marks. Says whether text may have gone too.
 */
export function eraseTexture(page: Grey): boolean {
  const most = SCREENFUL.marks * Math.max(1, page.data.length / SCREENFUL.pixels);
  const shade = SHADES.find((each) => countMarks(page, each) <= most);
  // With no such shade, the marks are all dark: dense print.
  if (shade === undefined || shade === SHADES[0]) return false;
  // Beside dark print the engine ignores the faintest marks by itself, and reads soft edges better.
  if (shade === SHADES[1] && countMarks(page, PRINT.shade) >= PRINT.marks) return false;
  for (let at = 0; at < page.data.length; at++) {
    if ((page.data[at] ?? WHITE) >= shade) page.data[at] = WHITE;
  }
  return shade < SAFE_SHADE;
}

/** How much a row of pixels changes along its length: much across letters, little between lines. */
function unevenness(row: Buffer): number {
  return row.reduce((sum, shade, x) => sum + Math.abs(shade - (row[x - STROKE] ?? shade)), 0);
}

/** The heights of the bands that lines of text make, even when they are too blurred to read. */
export function inkBands({ data, width, height }: Grey): number[] {
  const rows = Array.from({ length: height }, (_, y) =>
    unevenness(data.subarray(y * width, (y + 1) * width)),
  );
  const sorted = rows.toSorted((a, b) => a - b);
  const [calm = 0, busiest = 0] = [sorted[Math.floor(height / 10)], sorted.at(-1)];
  // A texture is uneven everywhere.
  if (calm > busiest / 5) return [];
  const least = Math.max(FAINTEST_LINE * width, busiest / 3);
  const bands = rows.map((row) => (row > least ? "#" : " ")).join("");
  return bands
    .split(" ")
    .map((band) => band.length)
    .filter((length) => length >= LINE_HEIGHT.least && length <= LINE_HEIGHT.most);
}
