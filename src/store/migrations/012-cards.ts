import { HOUR } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("guest_cards")
    .addColumn("query_id", "text", (column) => column.primaryKey())
    .addColumn("inline_message_id", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
}

export const retention: readonly Retention[] = [
  { table: "guest_cards", expires: { column: "created_at", after: 48 * HOUR } },
];
