import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import Tesseract from "tesseract.js";
import { type Grey, toPgm } from "./images.ts";

/** A run of words on one line, and how sure the engine is of it, from 0 to 100. */
export interface TextRun {
  readonly text: string;
  readonly confidence: number;
  readonly box: Tesseract.Bbox;
}

export type Ocr = (page: Grey) => Promise<TextRun[]>;

function dataFolder(language: string): string {
  const entry = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}`);
  return join(dirname(entry), "4.0.0_best_int");
}

/** Starts the engine for English and Vietnamese, from installed packages alone. */
export async function startOcr(): Promise<Ocr> {
  const { LSTM_ONLY } = Tesseract.OEM;
  const loaded = ["eng"];
  const engine = await Tesseract.createWorker(loaded, LSTM_ONLY, {
    langPath: dataFolder("eng"),
    cacheMethod: "none",
  });
  // The library reads all languages from one folder, and ours are in two. So the second goes
  // straight into the engine's memory, and onto the list of those that it need not fetch.
  const vietnamese = gunzipSync(readFileSync(join(dataFolder("vie"), "vie.traineddata.gz")));
  await engine.FS("writeFile", ["vie.traineddata", vietnamese]);
  loaded.push("vie");
  await engine.reinitialize(loaded.join("+"), LSTM_ONLY);
  await engine.setParameters({
    tessedit_pageseg_mode: Tesseract.PSM.SPARSE_TEXT,
    // Pages arrive as dark on white, so trying each doubtful line inverted only costs time.
    tessedit_do_invert: "0",
  });

  return async (page) => {
    const { data } = await engine.recognize(toPgm(page), {}, { text: false, blocks: true });
    return (data.blocks ?? [])
      .flatMap((block) => block.paragraphs)
      .flatMap((paragraph) => paragraph.lines)
      .map(({ text, confidence, bbox }) => ({ text: text.trim(), confidence, box: bbox }));
  };
}
