import { writeFileSync } from "node:fs";

export const LIST_ENTRIES = 1_000_000;

/** Names that are spread over the alphabet, as a real list's are. */
export function listedHost(n: number): string {
  return `${(Math.imul(n + 1, 2_654_435_761) >>> 0).toString(36)}-offer${n % 97}.example`;
}

export function writeThreatList(path: string): void {
  writeFileSync(path, Array.from({ length: LIST_ENTRIES }, (_, n) => listedHost(n)).join("\n"));
}
