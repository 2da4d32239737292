import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";

/** The rows of one JSON Lines file of a corpus folder. */
export function readRows<Row>(corpus: string, file: string, row: z.ZodType<Row>): Row[] {
  return readFileSync(join(corpus, file), "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => row.parse(JSON.parse(line)));
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? "n/a" : `${((100 * part) / whole).toFixed(1)}%`;
}
