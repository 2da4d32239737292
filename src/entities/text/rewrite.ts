import { matchesOf, type Span } from "../match.ts";

export interface Rule {
  /** Global, and never matches the empty string. */
  readonly pattern: RegExp;
  readonly to: string | ((match: RegExpExecArray) => string);
}

/** A text after some rules, which remembers where each part came from. */
export interface Rewritten {
  readonly text: string;
  /** The part of the source that a part of `text` stands for. */
  sourceOf(span: Span): Span;
}

interface Edit {
  readonly from: Span;
  readonly to: Span;
}

/** Applies each rule to the result of the one before. */
export function rewrite(source: string, rules: readonly Rule[]): Rewritten {
  const passes: Edit[][] = [];
  let text = source;
  for (const { pattern, to } of rules) {
    const edits: Edit[] = [];
    let result = "";
    let done = 0;
    for (const match of matchesOf(text, pattern)) {
      const replacement = typeof to === "string" ? to : to(match);
      if (replacement === match[0]) continue;
      result += text.slice(done, match.index);
      done = match.index + match[0].length;
      edits.push({
        from: { start: match.index, end: done },
        to: { start: result.length, end: result.length + replacement.length },
      });
      result += replacement;
    }
    if (edits.length === 0) continue;
    text = result + text.slice(done);
    passes.push(edits);
  }
  return {
    text,
    sourceOf: (span) =>
      passes.reduceRight(
        ({ start, end }, edits) => ({
          start: sourceOfUnit(edits, start).start,
          end: sourceOfUnit(edits, end - 1).end,
        }),
        span,
      ),
  };
}

function sourceOfUnit(edits: readonly Edit[], position: number): Span {
  let low = 0;
  let high = edits.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((edits[middle]?.to.start ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  const edit = edits[low - 1];
  if (edit && position < edit.to.end) return edit.from;
  const start = edit ? position - edit.to.end + edit.from.end : position;
  return { start, end: start + 1 };
}
