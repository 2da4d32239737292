import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import Tesseract from "tesseract.js";
import { type Grey, toPgm } from "./images.ts";

export interface Word {
  readonly text: string;
  /** How sure the engine is, from 0 to 100. */
  readonly confidence: number;
  readonly box: Tesseract.Bbox;
}

/** Gives the words of a `page` wherever they are, or of one `line`, in runs that belong together. */
export type Ocr = (picture: Grey, layout: "page" | "line") => Promise<Word[][]>;

const MODES = { page: Tesseract.PSM.SPARSE_TEXT, line: Tesseract.PSM.SINGLE_LINE };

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
  // Pages arrive as dark on white, so trying each doubtful line inverted only costs time.
  await engine.setParameters({ tessedit_do_invert: "0" });

  return async (picture, layout) => {
    await engine.setParameters({ tessedit_pageseg_mode: MODES[layout] });
    const { data } = await engine.recognize(toPgm(picture), {}, { text: false, blocks: true });
    return (data.blocks ?? [])
      .flatMap((block) => block.paragraphs)
      .flatMap((paragraph) => paragraph.lines)
      .map(({ words }) =>
        words.map(({ text, confidence, bbox: box }) => ({ text, confidence, box })),
      );
  };
}
