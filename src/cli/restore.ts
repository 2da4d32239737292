import { createReadStream, createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Config } from "../config.ts";
import { DatabaseInUseError, lockDatabase } from "../store/lock.ts";
import { MIGRATIONS } from "../store/migrations/index.ts";
import { inspectDatabase } from "../store/snapshot.ts";
import { codeOf, DATABASE_SUFFIXES, databasePath, withDraft } from "./database-file.ts";

function flawOf(file: string): string | undefined {
  const found = inspectDatabase(file);
  if (found.state === "damaged") return "is damaged or cut short";
  if (found.state !== "sound") return "is not a Doubletake backup";
  return found.format > MIGRATIONS.length ? "needs a newer release of Doubletake" : undefined;
}

/** A side file that stayed behind would be replayed into the restored database, and ruin it. */
function moveAside(database: string, aside: string): void {
  const overwritten = existsSync(database) ? aside : database;
  for (const suffix of DATABASE_SUFFIXES) {
    rmSync(overwritten + suffix, { force: true });
    if (existsSync(database + suffix)) renameSync(database + suffix, aside + suffix);
  }
}

function replace(database: string, source: string): Promise<number> {
  return withDraft(
    database,
    (draft) =>
      pipeline(source === "-" ? process.stdin : createReadStream(source), createWriteStream(draft)),
    async (draft) => {
      const name = source === "-" ? "The input" : source;
      const flaw = flawOf(draft);
      if (flaw) {
        console.error(`${name} ${flaw}. Nothing was changed.`);
        return 1;
      }
      const aside = `${database}.replaced`;
      const hadOne = existsSync(database);
      moveAside(database, aside);
      renameSync(draft, database);
      console.log(`Restored ${database}.`);
      if (hadOne) console.log(`The one before it is ${aside}. Delete that once all is well.`);
      return 0;
    },
  );
}

/** `doubletake restore FILE`: puts a backup in the database's place. Gives the exit code. */
export async function restore(config: Config, args: readonly string[]): Promise<number> {
  const [source] = args;
  if (!source || /^-./.test(source) || args.length > 1) {
    console.error("Usage: doubletake restore FILE (or - for standard input)");
    return 2;
  }
  const database = databasePath(config);
  let release: (() => void) | undefined;
  try {
    release = lockDatabase(database);
    return await replace(database, source);
  } catch (error) {
    if (error instanceof DatabaseInUseError) {
      console.error(`Doubletake is running on ${database}. Stop it first.`);
      return 2;
    }
    const code = codeOf(error);
    if (!code) throw error;
    console.error(`Could not restore ${source} to ${database} (${code}); check both paths.`);
    return 1;
  } finally {
    release?.();
  }
}
