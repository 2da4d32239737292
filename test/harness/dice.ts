import { createHash } from "node:crypto";

/** Chance that a seed repeats. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    // Hashed, so that neighbouring seeds do not start alike.
    this.state = createHash("sha256").update(String(seed)).digest().readInt32LE() | 1;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * limit);
  }

  chance(share: number): boolean {
    return this.below(1_000_000) < share * 1_000_000;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
}
