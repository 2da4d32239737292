import type { RichBlock, RichMessage, RichText } from "grammy/types";
import { readButton } from "./buttons.ts";
import { readFiles } from "./files.ts";
import { addHandle, addPiece, addUnread, type Reading } from "./reading.ts";

/** The fields in which blocks, list items, table cells and captions hold their words. */
interface Node {
  readonly type?: string;
  readonly summary?: RichText;
  readonly text?: RichText;
  readonly expression?: string;
  readonly credit?: RichText;
  readonly caption?: RichText | Node;
  readonly blocks?: readonly Node[];
  readonly items?: readonly Node[];
  readonly cells?: readonly (readonly Node[])[];
}

const KNOWN_BLOCKS: ReadonlySet<string> = new Set<RichBlock["type"]>([
  "anchor",
  "animation",
  "audio",
  "blockquote",
  "buttons",
  "collage",
  "details",
  "divider",
  "document",
  "expandable_blockquote",
  "footer",
  "heading",
  "list",
  "map",
  "mathematical_expression",
  "paragraph",
  "photo",
  "pre",
  "pullquote",
  "slideshow",
  "table",
  "thinking",
  "video",
  "voice_note",
]);

/** Returns the words as they are shown, and adds the targets behind them to the reading. */
function wordsOf(reading: Reading, text: RichText | undefined): string {
  if (text === undefined) return "";
  if (typeof text === "string") return text;
  if (Array.isArray(text)) return text.map((part) => wordsOf(reading, part)).join("");
  if ("expression" in text) return text.expression;
  if ("alternative_text" in text) return text.alternative_text;
  if ("button" in text) {
    readButton(reading, wordsOf(reading, text.button.text), text.button);
    return " ";
  }

  const shown = "text" in text ? wordsOf(reading, text.text) : "";
  const hide = (target: string): void => addPiece(reading, "hidden_link", target, shown);
  if ("url" in text) hide(text.url);
  if ("email_address" in text) hide(text.email_address);
  if ("phone_number" in text) hide(text.phone_number);
  if ("bank_card_number" in text) hide(text.bank_card_number);
  if ("username" in text) addHandle(reading, "hidden_link", text.username, shown);
  if ("user" in text) addHandle(reading, "hidden_link", text.user.username, shown);
  return shown;
}

function readBlockParts(reading: Reading, block: RichBlock): void {
  if (!KNOWN_BLOCKS.has(block.type)) addUnread(reading, "article", "unknown_part");
  if (block.type === "buttons") {
    for (const button of block.buttons) readButton(reading, wordsOf(reading, button.text), button);
  }
  readFiles(reading, {
    ...("animation" in block && { animation: block.animation }),
    ...("audio" in block && { audio: block.audio }),
    ...("document" in block && { document: block.document }),
    ...("photo" in block && { photo: block.photo }),
    ...("video" in block && { video: block.video }),
    ...("voice_note" in block && { voice: block.voice_note }),
  });
}

/** A table's caption is words; any other caption is words and a credit. */
function isCaptionNode(caption: RichText | Node): caption is Node {
  return typeof caption === "object" && !Array.isArray(caption) && !("type" in caption);
}

function linesOf(reading: Reading, node: Node): string[] {
  const { caption = "", blocks = [], items = [], cells = [] } = node;
  const own = [node.summary, node.text, node.expression].map((text) => wordsOf(reading, text));
  const inner = blocks.flatMap((block) => {
    readBlockParts(reading, block as RichBlock);
    return linesOf(reading, block);
  });
  return [
    ...own,
    ...inner,
    ...[...items, ...cells.flat()].flatMap((child) => linesOf(reading, child)),
    ...(isCaptionNode(caption) ? linesOf(reading, caption) : [wordsOf(reading, caption)]),
    wordsOf(reading, node.credit),
  ].filter(Boolean);
}

/** Reads by field and not by type, so that a new kind of block still gives up its words. */
export function readArticle(reading: Reading, article: RichMessage): void {
  addPiece(reading, "article", linesOf(reading, article).join("\n"));
}
