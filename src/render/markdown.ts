import type { Token } from "markdown-it";

export const STYLES = { bold: 1, italic: 2, strikethrough: 4, code: 8 } as const;

/** Text, and for each of its UTF-16 units a sum of `STYLES`. */
export interface Styled {
  readonly text: string;
  readonly styles: readonly number[];
}

/** Reads Markdown. Link targets, pictures and markup are dropped, and only words are kept. */
export type MarkdownReader = (markdown: string) => Styled;

const STYLE_OF_TAG: Readonly<Record<string, number>> = {
  strong: STYLES.bold,
  em: STYLES.italic,
  s: STYLES.strikethrough,
  heading: STYLES.bold,
  th: STYLES.bold,
};

/** Invisible characters, which could split a number or turn text around, and keycap frames. */
const UNSEEN = /[\p{Cf}\p{Cs}\p{Co}\p{DI}\p{Me}\u2028\u2029]|(?![\n\t])\p{Cc}/gu;
/** Only the bot gives verdicts, so their marks, and ticks that would pass for one, are its own. */
const MARKS = /[🛑⚠❔⚪⏳✅✔☑🟢] ?/gu;

class Writer {
  private text = "";
  private readonly styles: number[] = [];
  private readonly open: number[] = [];
  /** For each list that is open: its next number, or none for bullets. */
  private readonly lists: (number | undefined)[] = [];
  private breaks = 0;
  private afterMarker = false;

  get styled(): Styled {
    const text = this.text.trimEnd();
    return { text, styles: this.styles.slice(0, text.length) };
  }

  take(token: Token): void {
    const { type, content, children, nesting } = token;
    const tag = type.replace(/_(open|close)$/, "");
    if (children) for (const child of children) this.take(child);
    else if (type === "code_inline") this.write(content, STYLES.code);
    else if (type === "fence") this.block(() => this.write(content.trimEnd(), STYLES.code));
    else if (type.endsWith("break")) this.breakLine(1);
    else if (nesting === 0) this.write(content);
    else if (nesting === 1) this.enter(tag, token);
    else this.leave(tag);
  }

  private enter(tag: string, token: Token): void {
    this.open.push(STYLE_OF_TAG[tag] ?? 0);
    if (tag === "bullet_list") this.lists.push(undefined);
    if (tag === "ordered_list") this.lists.push(Number(token.attrGet("start") ?? 1));
    if (/^t[dh]$/.test(tag) && this.breaks === 0 && this.text !== "") this.write(" | ", 0);
    if (tag !== "list_item") return;
    const number = this.lists.pop();
    const indent = "   ".repeat(Math.min(this.lists.length, 3));
    this.lists.push(number === undefined ? undefined : number + 1);
    this.breakLine(1);
    this.write(`${indent}${number === undefined ? "•" : `${number}.`} `);
    this.afterMarker = true;
  }

  private leave(tag: string): void {
    this.open.pop();
    if (tag.endsWith("_list")) this.lists.pop();
    if (tag === "list_item") this.afterMarker = false;
    if (tag === "tr") this.breakLine(1);
    if (/^(paragraph|heading|table|\w+_list)$/.test(tag)) this.endBlock();
  }

  private block(write: () => void): void {
    this.endBlock();
    write();
    this.endBlock();
  }

  private endBlock(): void {
    this.breakLine(this.lists.length > 0 ? 1 : 2);
  }

  private breakLine(count: number): void {
    if (!this.afterMarker) this.breaks = Math.max(this.breaks, count);
  }

  private write(raw: string, own?: number): void {
    const cleaned = raw.normalize("NFKC").replace(UNSEEN, "").replace(MARKS, "");
    const words = this.text === "" ? cleaned.trimStart() : cleaned;
    if (words === "") return;
    if (this.text !== "") this.append("\n".repeat(this.breaks), 0);
    // Telegram does not let code carry another style.
    this.append(words, own ?? this.open.reduce((all, style) => all | style, 0));
    this.breaks = 0;
    this.afterMarker = false;
  }

  private append(text: string, style: number): void {
    this.text += text;
    for (let index = 0; index < text.length; index++) this.styles.push(style);
  }
}

/** The parser is loaded with the first answer, to keep start-up short. */
export async function loadMarkdownReader(): Promise<MarkdownReader> {
  const { default: markdownIt } = await import("markdown-it");
  // `[PHONE_1]: ...` would be swallowed as a link's definition, and an indented line is no code.
  const parser = markdownIt().disable(["reference", "code"]);
  return (markdown) => {
    const writer = new Writer();
    for (const token of parser.parse(markdown, {})) writer.take(token);
    return writer.styled;
  };
}
