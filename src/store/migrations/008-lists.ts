import { sql } from "kysely";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("lists")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("edition", "integer")
    .addColumn("entries", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("skipped", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("version", "text")
    .addColumn("updated_at", "integer")
    .addColumn("checked_at", "integer", (column) => column.notNull())
    .addColumn("problem", "text")
    .execute();
  await db.schema
    .createTable("list_editions")
    .addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
    .addColumn("started_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("list_entries")
    .addColumn("edition", "integer", (column) => column.notNull())
    .addColumn("digest", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("list_entries_key", ["edition", "digest"])
    .modifyEnd(sql`without rowid`)
    .execute();
}

const replaced = { until: "its list is replaced, or was unsubscribed a week ago" };

export const retention: readonly Retention[] = [
  { table: "lists", expires: { until: "a week after it is unsubscribed" } },
  { table: "list_editions", expires: replaced },
  { table: "list_entries", expires: replaced },
];
