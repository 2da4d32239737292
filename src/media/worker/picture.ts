import type { Reading } from "../reading.ts";
import { mendRecognised } from "../text/recognised.ts";
import { flatten } from "./flatten.ts";
import { type Grey, scaled, toGrey } from "./images.ts";
import { type Layout, layOut } from "./layout.ts";
import type { Ocr } from "./ocr.ts";
import { type Area, findQrCodes } from "./qr.ts";
import { recognise } from "./second-look.ts";
import { straighten } from "./straighten.ts";
import { eraseTexture } from "./texture.ts";

const MAX_PIXELS_READ = 12e6;
const NO_TEXT: Layout = { lines: [], unclear: false };
/** Specks are read as a few letters here and there, and never as this. */
const PHRASE = /\S{3} \S+ \S{2}|\w{8}/;

async function readText(grey: Grey, blanks: readonly Area[], ocr: Ocr): Promise<Layout> {
  const page = await flatten(grey, blanks);
  const thinned = eraseTexture(page);
  const layout = layOut(await recognise(await straighten(page), ocr));
  if (!thinned) return layout;
  return layout.lines.some((line) => PHRASE.test(line)) ? { ...layout, unclear: true } : NO_TEXT;
}

/** Reads the QR codes of a picture and, given an engine, its text. */
export async function readPicture(whole: Grey, ocr: Ocr | undefined): Promise<Reading> {
  const excess = whole.data.length / MAX_PIXELS_READ;
  const grey = excess > 1 ? await toGrey(scaled(whole, 1 / Math.sqrt(excess))) : whole;
  const codes = await findQrCodes(grey);
  // OCR would spend long on a code's pattern, and find letters in it.
  const blanks = codes.filter((code) => code.payload !== undefined).map((code) => code.area);
  const { lines, unclear } = ocr ? await readText(grey, blanks, ocr) : NO_TEXT;
  const { text, unsureWallet } = mendRecognised(lines);
  return {
    text: "",
    recognised: text,
    codes: [...new Set(codes.flatMap((code) => code.payload ?? []))],
    links: [],
    gaps: [
      ...(unclear ? (["text_unclear"] as const) : []),
      ...(unsureWallet ? (["wallet_unclear"] as const) : []),
      ...(blanks.length < codes.length ? (["qr_unreadable"] as const) : []),
    ],
  };
}
