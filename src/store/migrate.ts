import { sql } from "kysely";
import type { Db } from "./database.ts";
import { MIGRATIONS } from "./migrations/index.ts";

export class NewerDatabaseError extends Error {
  constructor(readonly version: number) {
    super(`the database has format ${version}, and this release knows ${MIGRATIONS.length}`);
  }
}

async function versionOf(db: Db): Promise<number> {
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  const version = rows[0]?.user_version ?? 0;
  if (version > MIGRATIONS.length) throw new NewerDatabaseError(version);
  return version;
}

/** Applies the missing migrations, all or none. Writes nothing to a newer database. */
export async function migrate(db: Db): Promise<void> {
  if ((await versionOf(db)) === MIGRATIONS.length) return;
  await db.connection().execute(async (connection) => {
    // Takes the write lock first, so that two commands started together do not both migrate.
    await sql`begin immediate`.execute(connection);
    try {
      for (const up of MIGRATIONS.slice(await versionOf(connection))) await up(connection);
      await sql`pragma user_version = ${sql.lit(MIGRATIONS.length)}`.execute(connection);
      await sql`commit`.execute(connection);
    } catch (error) {
      // SQLite has already rolled back after some errors, a full disk among them.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
