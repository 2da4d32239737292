import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("lookups")
    .addColumn("digest", "text", (column) => column.notNull())
    .addColumn("endpoint", "text", (column) => column.notNull())
    .addColumn("risk", "text", (column) => column.notNull())
    .addColumn("expires_at", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("lookups_key", ["digest", "endpoint"])
    .execute();
  await db.schema
    .createTable("usage")
    .addColumn("day", "integer", (column) => column.notNull())
    .addColumn("counter", "text", (column) => column.notNull())
    .addColumn("amount", "real", (column) => column.notNull())
    .addPrimaryKeyConstraint("usage_key", ["day", "counter"])
    .execute();
  await db.schema
    .createTable("paid_messages")
    .addColumn("day", "integer", (column) => column.notNull())
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("message", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("paid_messages_key", ["day", "person_id", "message"])
    .execute();
}

export const retention: readonly Retention[] = [
  { table: "lookups", expires: { column: "expires_at", after: 0 } },
  { table: "usage", expires: { column: "day", after: 31 * DAY } },
  {
    table: "paid_messages",
    expires: { column: "day", after: DAY },
    outlastsForget: "otherwise /forget would renew a person's daily allowance",
  },
];
