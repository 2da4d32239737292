/** Whether `edits` slips turn one word into another: a letter added, dropped, changed or swapped. */
export function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a === b) return true;
  if (edits === 0) return false;
  const at = sharedStart(a, b);
  const rest = (inA: number, inB: number): boolean =>
    withinEdits(a.slice(at + inA), b.slice(at + inB), edits - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

/** Whether a word is a name with letters doubled, undoubled or swapped, as no other word is. */
export function isShuffleOf(word: string, name: string): boolean {
  const letters = (text: string): string => [...text.replace(/(.)\1+/g, "$1")].sort().join("");
  return letters(word) === letters(name);
}

/** How many characters two texts have in common at their start. */
export function sharedStart(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** How many characters two texts have in common at their end. */
export function sharedEnd(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}
