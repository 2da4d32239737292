import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("people")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("language", "text")
    .addColumn("telegram_language", "text")
    .addColumn("region", "text")
    .addColumn("seen_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("checks")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("checks_by_person").on("checks").column("person_id").execute();
  await db.schema
    .createTable("checked_messages")
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("message", "text", (column) => column.notNull())
    .addColumn("check_id", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("checked_messages_key", ["person_id", "message"])
    .execute();
}

const aWeek = { column: "created_at", after: 7 * DAY };

export const retention: readonly Retention[] = [
  { table: "people", expires: { column: "seen_at", after: 365 * DAY }, person: ["id"] },
  { table: "checks", expires: aWeek, person: ["person_id"] },
  { table: "checked_messages", expires: aWeek, person: ["person_id"] },
];
