import type { ColumnDefinitionBuilder } from "kysely";
import { DAY, MINUTE } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("guardian_links")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("state", "text", required)
    .addColumn("token_hash", "text", (column) => column.unique())
    .addColumn("ward_id", "integer", required)
    .addColumn("ward_name", "text", required)
    .addColumn("guardian_id", "integer")
    .addColumn("guardian_name", "text")
    // Cleared once both have agreed, so that only invitations expire.
    .addColumn("invited_at", "integer")
    .addColumn("linked_at", "integer")
    .execute();
  for (const side of ["ward", "guardian"]) {
    const index = db.schema.createIndex(`guardian_links_by_${side}`);
    await index.on("guardian_links").column(`${side}_id`).execute();
  }
  await db.schema
    .createTable("guardian_notices")
    .addColumn("link_id", "text", required)
    .addColumn("key", "text", required)
    .addColumn("to_id", "integer", required)
    .addColumn("about_id", "integer", required)
    // Cleared once it is sent. The row stays, so that it is not sent twice.
    .addColumn("body", "text")
    .addColumn("created_at", "integer", required)
    .addPrimaryKeyConstraint("guardian_notices_key", ["link_id", "key"])
    .execute();
  await db.schema
    .createTable("enrolment_consents")
    .addColumn("person_id", "integer", (column) => column.primaryKey())
    .addColumn("trait", "text", required)
    .addColumn("created_at", "integer", required)
    .execute();
  await db.schema
    .createTable("enrolments")
    .addColumn("person_id", "integer", required)
    .addColumn("trait", "text", required)
    .addColumn("opaque_id", "text", required)
    .addColumn("message_id", "integer", required)
    .addPrimaryKeyConstraint("enrolments_key", ["person_id", "trait"])
    .execute();
}

export const INVITATIONS_LAST = DAY;
export const CONSENTS_LAST = 15 * MINUTE;

export const retention: readonly Retention[] = [
  {
    table: "guardian_links",
    expires: { column: "invited_at", after: INVITATIONS_LAST },
    person: ["ward_id", "guardian_id"],
  },
  {
    table: "guardian_notices",
    // As long as the buttons of a verdict work.
    expires: { column: "created_at", after: 7 * DAY },
    person: ["to_id", "about_id"],
  },
  {
    table: "enrolment_consents",
    expires: { column: "created_at", after: CONSENTS_LAST },
    person: ["person_id"],
  },
  {
    table: "enrolments",
    expires: { until: "the guardian removes it" },
    person: ["person_id"],
  },
];
