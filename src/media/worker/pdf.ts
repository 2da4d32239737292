import { getDocumentProxy } from "unpdf";
import { z } from "zod";
import { Refusal } from "../failure.ts";
import { MAX_MEGAPIXELS, MAX_PDF_PAGES } from "../limits.ts";
import type { Reading } from "../reading.ts";
import { unwrap } from "../text/unwrap.ts";
import type { Ocr } from "./ocr.ts";
import { hasDrawing, type Page, type Pdf, picturesOf } from "./pdf-pictures.ts";
import { readPicture } from "./picture.ts";

// PDF.js needs this, and Node 20 lacks it. Without it, a page's pictures are skipped in silence.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length: number = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this.slice(0, length)));
      return copy.buffer;
    },
  });
}

/** Pictures are searched for QR codes. Those that are larger than a logo also get OCR. */
const MAX_PICTURES = 30;
const MAX_SCANS = 4;
const LOGO_PIXELS = 200 * 200;

const NOTHING: Reading = { text: "", recognised: "", codes: [], links: [], gaps: [] };
const LEFT_OUT: Reading = { ...NOTHING, gaps: ["read_in_part"] };
const UNCLEAR: Reading = { ...NOTHING, gaps: ["text_unclear"] };

const DRAWN: Reading = { ...NOTHING, gaps: ["pdf_drawing"] };

const link = z.object({ url: z.string() });

async function open(bytes: Buffer): Promise<Pdf> {
  try {
    return await getDocumentProxy(new Uint8Array(bytes), { maxImageSize: MAX_MEGAPIXELS * 1e6 });
  } catch (error) {
    const locked = error instanceof Error && error.name === "PasswordException";
    throw new Refusal(locked ? "file_locked" : "file_damaged");
  }
}

async function readText(page: Page): Promise<Reading> {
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

  async function readPage(page: Page): Promise<Reading> {
    const parts = [await readText(page)];
    if (await hasDrawing(page)) parts.push(DRAWN);
    for await (const grey of picturesOf(page)) {
      if (++pictures > MAX_PICTURES) return merge([...parts, LEFT_OUT]);
      const mayHoldText = grey !== undefined && grey.data.length > LOGO_PIXELS;
      const engine = mayHoldText && ++scans <= MAX_SCANS ? await ocr() : undefined;
      if (mayHoldText && !engine) parts.push(LEFT_OUT);
      parts.push(grey ? await readPicture(grey, engine) : UNCLEAR);
    }
    // Letters drawn as shapes leave nothing to read, which must not pass for an empty page.
    const { text, recognised, codes } = merge(parts);
    return merge(text + recognised + codes.join() === "" ? [...parts, UNCLEAR] : parts);
  }

  try {
    for (let number = 1; number <= Math.min(pdf.numPages, MAX_PDF_PAGES); number++) {
      const page = await pdf.getPage(number);
      readings.push(await readPage(page));
      page.cleanup();
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
  return merge(readings);
}
