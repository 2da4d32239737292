import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";

/** What a file turned out to be. `format` counts the migrations that it has had. */
export type Inspection =
  | { readonly state: "missing" | "foreign" | "damaged" | "unreadable" }
  | { readonly state: "sound"; readonly format: number };

const STATES: Readonly<Record<string, "foreign" | "damaged">> = {
  SQLITE_NOTADB: "foreign",
  SQLITE_CORRUPT: "damaged",
};

function reading<T>(path: string, read: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Reads every page of a database, which may be in use, and changes nothing. */
export function inspectDatabase(path: string): Inspection {
  if (!existsSync(path)) return { state: "missing" };
  try {
    return reading(path, (sqlite): Inspection => {
      const format = Number(sqlite.pragma("user_version", { simple: true }));
      const ours = sqlite.prepare("select 1 from sqlite_schema where name = 'checked_messages'");
      if (format === 0 || !ours.get()) return { state: "foreign" };
      const intact = sqlite.pragma("quick_check(1)", { simple: true }) === "ok";
      return intact ? { state: "sound", format } : { state: "damaged" };
    });
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    return { state: STATES[error.code] ?? "unreadable" };
  }
}

/**
 * Writes a database, as it stands at one instant, into an empty file. It holds up no writer, and
 * unlike SQLite's page-by-page backup it does not start again whenever another process writes.
 */
export function writeSnapshot(database: string, emptyFile: string): void {
  reading(database, (sqlite) => sqlite.prepare("vacuum into ?").run(emptyFile));
}
