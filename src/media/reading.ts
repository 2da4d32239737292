type Gap =
  | "text_unclear"
  | "wallet_unclear"
  | "qr_unreadable"
  | "read_in_part"
  | "first_picture_only"
  | "pdf_drawing";

/** What was read from a picture or a PDF. Wrapped lines are already rejoined. */
export interface Reading {
  /** A PDF's own text, which is exact. */
  readonly text: string;
  /** What OCR made of a picture or a scanned page, which may be misread. */
  readonly recognised: string;
  /** The payloads of QR codes. */
  readonly codes: readonly string[];
  /** The targets of a PDF's links. */
  readonly links: readonly string[];
  /** What was left unread. Each has a `why-*` string in the locales. */
  readonly gaps: readonly Gap[];
}
