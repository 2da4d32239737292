import { CompiledQuery } from "kysely";
import type { Db } from "./database.ts";

/**
 * Inserts rows of one shape with one small statement, within the caller's transaction. A statement
 * for the whole batch costs more to build than to run, and each size of it stays in memory. A row
 * that is there already gets its `renewed` columns.
 */
export async function insertEach<Row extends object>(
  transaction: Pick<Db, "executeQuery">,
  table: string,
  rows: readonly Row[],
  renewed: readonly (keyof Row & string)[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row)[];
  const statement = `insert into ${table} (${columns.join()})
    values (${columns.map(() => "?").join()})
    on conflict do update set ${renewed.map((column) => `${column} = excluded.${column}`).join()}`;
  for (const row of rows) {
    const values = columns.map((column) => row[column]);
    await transaction.executeQuery(CompiledQuery.raw(statement, values));
  }
}
