import sharp from "sharp";
import { extractImages, getDocumentProxy } from "unpdf";
import { z } from "zod";
import { Refusal } from "../failure.ts";
import { MAX_MEGAPIXELS, MAX_PDF_PAGES } from "../limits.ts";
import type { Reading } from "../reading.ts";
import { unwrap } from "../text/unwrap.ts";
import { toGrey } from "./images.ts";
import type { Ocr } from "./ocr.ts";
import { readPicture } from "./picture.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Pictures are searched for QR codes. Those on a page with next to no text also get OCR. */
const MAX_PICTURES = 12;
const MAX_SCANS = 3;
const LEAST_SIDE = 21;
const LEAST_TEXT = 40;

const NOTHING: Reading = { text: "", recognised: "", codes: [], links: [], gaps: [] };
const LEFT_OUT: Reading = { ...NOTHING, gaps: ["read_in_part"] };

const link = z.object({ url: z.string() });

async function open(bytes: Buffer): Promise<Pdf> {
  try {
    return await getDocumentProxy(new Uint8Array(bytes), { maxImageSize: MAX_MEGAPIXELS * 1e6 });
  } catch (error) {
    const locked = error instanceof Error && error.name === "PasswordException";
    throw new Refusal(locked ? "file_locked" : "file_damaged");
  }
}

async function readText(pdf: Pdf, number: number): Promise<Reading> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""));
  const annotations: unknown[] = await page.getAnnotations();
  const links = annotations.flatMap((annotation) => link.safeParse(annotation).data?.url ?? []);
  return { ...NOTHING, text: unwrap(text.join("").split("\n")), links };
}

function merge(readings: readonly Reading[]): Reading {
  const joined = (texts: string[]): string => texts.filter(Boolean).join("\n\n");
  return {
    text: joined(readings.map(({ text }) => text)),
    recognised: joined(readings.map(({ recognised }) => recognised)),
    codes: [...new Set(readings.flatMap(({ codes }) => codes))],
    links: [...new Set(readings.flatMap(({ links }) => links))],
    gaps: [...new Set(readings.flatMap(({ gaps }) => gaps))],
  };
}

/** Reads the text, the link targets and the pictures of a PDF's first pages. */
export async function readPdf(bytes: Buffer, ocr: () => Promise<Ocr>): Promise<Reading> {
  const pdf = await open(bytes);
  const readings: Reading[] = pdf.numPages > MAX_PDF_PAGES ? [LEFT_OUT] : [];
  let pictures = 0;
  let scans = 0;
  try {
    for (let number = 1; number <= Math.min(pdf.numPages, MAX_PDF_PAGES); number++) {
      const page = await readText(pdf, number);
      const scanned = page.text.length < LEAST_TEXT;
      readings.push(page);
      for (const { data, width, height, channels } of await extractImages(pdf, number)) {
        if (Math.min(width, height) < LEAST_SIDE) continue;
        if (++pictures > MAX_PICTURES || (scanned && ++scans > MAX_SCANS)) {
          readings.push(LEFT_OUT);
          break;
        }
        const image = sharp(data, { raw: { width, height, channels } });
        const grey = await toGrey(image.flatten({ background: "white" }));
        readings.push(await readPicture(grey, scanned ? await ocr() : undefined));
      }
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
  const whole = merge(readings);
  // Letters drawn as shapes leave nothing to read, which must not pass for an empty document.
  const blank = whole.codes.length === 0 && whole.text + whole.recognised === "";
  return blank ? merge([whole, { ...NOTHING, gaps: ["text_unclear"] }]) : whole;
}
