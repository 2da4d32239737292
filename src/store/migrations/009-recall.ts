import type { ColumnDefinitionBuilder } from "kysely";
import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Db): Promise<void> {
  await schema
    .createTable("watched")
    .addColumn("chat_id", "integer", required)
    .addColumn("message_id", "integer", required)
    .addColumn("key", "text", required)
    .addColumn("host_key", "text")
    .addColumn("entity", "text", required)
    .addColumn("check_id", "text")
    .addColumn("post", "text")
    .addColumn("person_id", "integer", required)
    .addColumn("caller_id", "integer")
    .addColumn("stage", "text", required)
    .addColumn("findings", "text")
    .addColumn("seen_at", "integer", required)
    .addColumn("due_at", "integer")
    .addColumn("expires_at", "integer", required)
    .addPrimaryKeyConstraint("watched_key", ["chat_id", "message_id", "key"])
    .execute();
  await schema.createIndex("watched_by_entity").on("watched").column("key").execute();
  await schema.createIndex("watched_by_host").on("watched").column("host_key").execute();
  await schema.createIndex("watched_by_turn").on("watched").columns(["stage", "due_at"]).execute();

  await schema
    .createTable("recall_refusals")
    .addColumn("person_id", "integer", (column) => column.primaryKey())
    .execute();

  await schema
    .createTable("admin_links")
    .addColumn("person_id", "integer", required)
    .addColumn("chat_id", "integer", required)
    .addColumn("opened_at", "integer", required)
    .addPrimaryKeyConstraint("admin_links_key", ["person_id", "chat_id"])
    .execute();
}

export const retention: readonly Retention[] = [
  {
    table: "watched",
    expires: { column: "expires_at", after: 0 },
    person: ["person_id", "caller_id"],
  },
  {
    table: "recall_refusals",
    expires: { until: "the person switches recall on again" },
    person: ["person_id"],
  },
  {
    table: "admin_links",
    expires: { column: "opened_at", after: 30 * DAY },
    person: ["person_id"],
  },
];
