import { DAY } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable("conversation_entries")
    .addColumn("position", "integer", (column) => column.primaryKey().autoIncrement())
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("chat_id", "integer", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("created_at", "integer", (column) => column.notNull())
    .addUniqueConstraint("conversation_entries_key", ["person_id", "chat_id", "key"])
    .execute();
  await db.schema
    .createTable("assistant_replies")
    .addColumn("person_id", "integer", (column) => column.notNull())
    .addColumn("chat_id", "integer", (column) => column.notNull())
    .addColumn("message_id", "integer", (column) => column.notNull())
    .addColumn("reply_ids", "text", (column) => column.notNull())
    .addColumn("answered", "text")
    .addColumn("created_at", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("assistant_replies_key", ["person_id", "chat_id", "message_id"])
    .execute();
}

/** How long the assistant remembers a conversation. */
export const CONVERSATION_LASTS = DAY;

export const retention: readonly Retention[] = [
  {
    table: "conversation_entries",
    expires: { column: "created_at", after: CONVERSATION_LASTS },
    person: ["person_id"],
  },
  // As long as Telegram may deliver the question again, or its writer edit it.
  {
    table: "assistant_replies",
    expires: { column: "created_at", after: 2 * DAY },
    person: ["person_id"],
  },
];
