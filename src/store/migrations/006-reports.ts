import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("reports")
    .addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("draft_id", "text", (column) => column.notNull())
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("approval", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("review", "text", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("in_doubt", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("told", "text")
    .addColumn("why", "text")
    .addColumn("provider_id", "text")
    .addColumn("attempts", "integer", (column) => column.notNull())
    .addColumn("due_at", "integer", (column) => column.notNull())
    .addColumn("queued_at", "integer", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .addUniqueConstraint("reports_once", ["subject", "person_id", "approval"])
    .execute();
  await db.schema.createIndex("reports_by_person").on("reports").column("person_id").execute();
  await db.schema
    .createTable("report_dismissals")
    .addColumn("subject", "text", (column) => column.primaryKey())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("report_usage")
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("report_drafts")
    .addColumn("person_id", "integer", (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("update_id", "integer", (column) => column.notNull())
    .addColumn("state", "text")
    .addColumn("awaits_words", "integer", (column) => column.notNull())
    .addColumn("answered_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("report_offers")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("entities", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
}

const person = ["person_id"];

export const retention: readonly Retention[] = [
  { table: "reports", expires: { column: "queued_at", after: 180 * DAY }, person },
  { table: "report_dismissals", expires: { column: "created_at", after: 180 * DAY } },
  {
    table: "report_usage",
    expires: { column: "created_at", after: DAY },
    outlastsForget: "the daily limit on reports must not be reset by /forget",
  },
  { table: "report_drafts", expires: { column: "answered_at", after: DAY }, person },
  { table: "report_offers", expires: { column: "created_at", after: 7 * DAY }, person },
];
