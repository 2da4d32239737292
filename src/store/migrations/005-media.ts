import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("detections")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .execute();
}

/** A file does not change, but detectors get better. */
export const DETECTIONS_LAST = 30 * DAY;

export const retention: readonly Retention[] = [
  { table: "detections", expires: { column: "created_at", after: DETECTIONS_LAST } },
];
