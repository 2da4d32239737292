import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../config.ts";
import { DATABASE_FILE } from "../store/database.ts";

/** Recent writes lie in the first of SQLite's side files, so a database moves with them. */
export const DATABASE_SUFFIXES = ["-wal", "-shm", ""] as const;

/** The people and groups that are played in `doubletake chat`. */
export const TERMINAL_FILE = "terminal.db";

export function databasePath(config: Config): string {
  return join(config.dataDir, DATABASE_FILE);
}

/** The system's or SQLite's name for a failure, such as `ENOSPC`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/**
 * Fills a new file beside `target` that only its owner may read, and hands it on once it is on the
 * disk. Unless `finish` moves it, it is removed, so a failure leaves no half-written copy.
 */
export async function withDraft<T>(
  target: string,
  fill: (draft: string) => Promise<void> | void,
  finish: (draft: string) => Promise<T>,
): Promise<T> {
  const draft = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(draft, "wx", 0o600);
  try {
    try {
      await fill(draft);
      await file.sync();
    } finally {
      await file.close();
    }
    return await finish(draft);
  } finally {
    await Promise.all(DATABASE_SUFFIXES.map((suffix) => rm(draft + suffix, { force: true })));
  }
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString("en", { maximumFractionDigits: bytes < 1e7 ? 1 : 0 })} MB`;
}
