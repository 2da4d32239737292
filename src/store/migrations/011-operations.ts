import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("outage_alerts")
    .addColumn("problem", "text", (column) => column.notNull())
    .addColumn("owner_id", "integer", (column) => column.notNull())
    .addColumn("told_at", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("outage_alerts_key", ["problem", "owner_id"])
    .execute();
  await db.schema
    .createTable("upgraded_groups")
    .addColumn("listed_group_id", "integer", (column) => column.primaryKey())
    .addColumn("new_group_id", "integer", (column) => column.notNull())
    .execute();
}

export const retention: readonly Retention[] = [
  { table: "outage_alerts", expires: { column: "told_at", after: 90 * DAY }, person: ["owner_id"] },
  { table: "upgraded_groups", expires: { until: "ALLOWED_GROUPS no longer has the old id" } },
];
