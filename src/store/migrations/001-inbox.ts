import { HOUR } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("inbox")
    // The order of arrival. Telegram's own ids start anywhere after an idle week.
    .addColumn("position", "integer", (column) => column.primaryKey())
    .addColumn("lane", "text", (column) => column.notNull())
    .addColumn("replays", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("body", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("seen_updates")
    .addColumn("update_id", "integer", (column) => column.primaryKey())
    .addColumn("received_at", "integer", (column) => column.notNull())
    .execute();
}

export const retention: readonly Retention[] = [
  { table: "inbox", expires: { until: "the update is handled or set aside" } },
  { table: "seen_updates", expires: { column: "received_at", after: 48 * HOUR } },
];
