import { fromGrey, type Grey, scaled, toGrey } from "./images.ts";

const MOST_DEGREES = 15;
const STEP = 0.5;
/** The tilt is found on a copy of about this many pixels. */
const SAMPLE_PIXELS = 200_000;
const INK = 200;
/** Turning blurs the letters, so it has to line them up clearly better. */
const LEAST_GAIN = 1.15;

type Point = readonly [x: number, y: number];

/** High when, seen at this angle, the ink lies in rows with gaps between them. */
function lineUp(ink: readonly Point[], degrees: number, { width, height }: Grey): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const rows = new Float64Array(height + 2 * width);
  for (const [x, y] of ink) {
    const row = Math.round(y - x * slope) + width;
    rows[row] = (rows[row] ?? 0) + 1;
  }
  return rows.reduce((sum, count, row) => sum + (count - (rows[row - 2] ?? 0)) ** 2, 0);
}

/** Levels the lines of a flattened page, as a photo of a screen or of paper needs. */
export async function straighten(page: Grey): Promise<Grey> {
  const sample = await toGrey(
    scaled(page, Math.min(1, Math.sqrt(SAMPLE_PIXELS / page.data.length))),
  );
  const ink: Point[] = [];
  sample.data.forEach((shade, at) => {
    if (shade < INK) ink.push([at % sample.width, Math.floor(at / sample.width)]);
  });
  let best = { degrees: 0, score: lineUp(ink, 0, sample) * LEAST_GAIN };
  for (let degrees = -MOST_DEGREES; degrees <= MOST_DEGREES; degrees += STEP) {
    const score = lineUp(ink, degrees, sample);
    if (score > best.score) best = { degrees, score };
  }
  // Turning a long strip would multiply its pixels.
  const isStrip = Math.max(page.width / page.height, page.height / page.width) > 4;
  if (best.degrees === 0 || isStrip) return page;
  return toGrey(fromGrey(page).rotate(-best.degrees, { background: "white" }));
}
