import type { ColumnDefinitionBuilder } from "kysely";
import { DAY, HOUR } from "../../model/time.ts";
import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();
/** The row follows its group to a new id, and goes when the group does. */
const ofGroup: Column = (column) =>
  column.notNull().references("groups.id").onUpdate("cascade").onDelete("cascade");

async function createGroups({ schema }: Db): Promise<void> {
  await schema
    .createTable("groups")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("title", "text", required)
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("settings", "text", required)
    .addColumn("announced", "text")
    .addColumn("reduced_at", "integer")
    .addColumn("moved_from", "integer", (column) => column.unique())
    .addColumn("left_at", "integer")
    .execute();
  await schema
    .createTable("group_lists")
    .addColumn("chat_id", "integer", ofGroup)
    .addColumn("key", "text", required)
    .addColumn("list", "text", required)
    .addColumn("type", "text", required)
    .addColumn("value", "text", required)
    .addPrimaryKeyConstraint("group_lists_key", ["chat_id", "key"])
    .execute();
  await schema
    .createTable("group_subscribers")
    .addColumn("chat_id", "integer", ofGroup)
    .addColumn("person_id", "integer", required)
    .addPrimaryKeyConstraint("group_subscribers_key", ["chat_id", "person_id"])
    .execute();
  await schema
    .createTable("group_members")
    .addColumn("member_id", "integer", required)
    .addColumn("chat_id", "integer", required)
    .addColumn("posts", "text", required)
    .addColumn("joined_at", "integer")
    .addColumn("seen_at", "integer", required)
    .addPrimaryKeyConstraint("group_members_key", ["member_id", "chat_id"])
    .execute();
}

async function createIncidents({ schema }: Db): Promise<void> {
  await schema
    .createTable("incidents")
    // Buttons carry the id, so a swept incident's id must never be given out again.
    .addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
    .addColumn("chat_id", "integer", required)
    .addColumn("post", "text", required)
    .addColumn("message_id", "integer")
    .addColumn("sender_id", "integer", required)
    .addColumn("body", "text", required)
    .addColumn("action", "text", required)
    .addColumn("strike", "integer", required)
    .addColumn("penalty", "text")
    .addColumn("cleared", "integer", required)
    .addColumn("alert_due_at", "integer")
    .addColumn("created_at", "integer", required)
    .addUniqueConstraint("incidents_by_post", ["chat_id", "post"])
    .execute();
  await schema
    .createIndex("incidents_by_sender")
    .on("incidents")
    .columns(["chat_id", "sender_id"])
    .execute();
  await schema.createIndex("incidents_by_group").on("incidents").column("chat_id").execute();
  await schema.createIndex("incidents_by_alert").on("incidents").column("alert_due_at").execute();
  await schema
    .createTable("group_alerted")
    .addColumn("chat_id", "integer", required)
    .addColumn("key", "text", required)
    .addColumn("post", "text", required)
    .addColumn("created_at", "integer", required)
    .addPrimaryKeyConstraint("group_alerted_key", ["chat_id", "key"])
    .execute();
}

async function createPosts({ schema }: Db): Promise<void> {
  await schema
    .createTable("group_albums")
    .addColumn("chat_id", "integer", required)
    .addColumn("album_id", "text", required)
    .addColumn("message_id", "integer", required)
    .addColumn("created_at", "integer", required)
    .addPrimaryKeyConstraint("group_albums_key", ["chat_id", "album_id", "message_id"])
    .execute();
  await schema
    .createTable("group_backlog")
    .addColumn("chat_id", "integer", required)
    .addColumn("message_id", "integer", required)
    .addColumn("newcomer", "integer", required)
    .addColumn("post", "text", required)
    .addColumn("failures", "integer", required)
    .addColumn("due_at", "integer", required)
    .addColumn("created_at", "integer", required)
    .addPrimaryKeyConstraint("group_backlog_key", ["chat_id", "message_id"])
    .execute();
  await schema
    .createTable("group_notices")
    .addColumn("chat_id", "integer", required)
    .addColumn("message_id", "integer", required)
    .addColumn("about", "text")
    .addColumn("remove_at", "integer", required)
    .addPrimaryKeyConstraint("group_notices_key", ["chat_id", "message_id"])
    .execute();
}

export async function up(db: Db): Promise<void> {
  await createGroups(db);
  await createIncidents(db);
  await createPosts(db);
}

/** Telegram lets a bot delete a message for this long, so nothing waits longer. */
const DELETABLE_FOR = 48 * HOUR;
const INCIDENTS_KEPT_FOR = 30 * DAY;

const whileDeletable = { column: "created_at", after: DELETABLE_FOR };
const withIncidents = { column: "created_at", after: INCIDENTS_KEPT_FOR };

export const retention: readonly Retention[] = [
  { table: "groups", expires: { column: "left_at", after: 30 * DAY } },
  { table: "group_lists", expires: { until: "an admin removes the entry, or the group goes" } },
  {
    table: "group_subscribers",
    expires: { until: "the admin stops the alerts, or the group goes" },
    person: ["person_id"],
  },
  {
    table: "group_members",
    expires: { column: "seen_at", after: 365 * DAY },
    person: ["member_id"],
  },
  {
    table: "incidents",
    expires: withIncidents,
    outlastsForget: "they are a group's evidence, which a scammer must not be able to erase",
  },
  { table: "group_alerted", expires: withIncidents },
  { table: "group_albums", expires: whileDeletable },
  {
    table: "group_backlog",
    expires: whileDeletable,
    outlastsForget: "a scammer must not be able to take a message out of the queue for a check",
  },
  { table: "group_notices", expires: { column: "remove_at", after: DELETABLE_FOR } },
];
