import type { Span } from "../match.ts";
import { CHARACTER_RULES } from "./characters.ts";
import { DEFANGING_RULES } from "./defanging.ts";
import { type Rewritten, rewrite } from "./rewrite.ts";
import { SPELLED_DIGIT_RULES } from "./spelled-digits.ts";

/** A text without its disguises. */
export interface Revealed extends Rewritten {
  /** How a part of `text` looked to a reader: in plain characters, but still defanged. */
  asSeen(span: Span): string;
}

const WORD_RULES = [...DEFANGING_RULES, ...SPELLED_DIGIT_RULES];

export function reveal(source: string): Revealed {
  const seen = rewrite(source, /[\u0080-\uffff]/.test(source) ? CHARACTER_RULES : []);
  const meant = rewrite(seen.text, WORD_RULES);
  return {
    text: meant.text,
    sourceOf: (span) => seen.sourceOf(meant.sourceOf(span)),
    asSeen(span: Span): string {
      const { start, end } = meant.sourceOf(span);
      return seen.text.slice(start, end);
    },
  };
}
