import type { Clock } from "../model/time.ts";
import type { Db } from "./database.ts";

interface MessageRow {
  chat_id: number;
  message_id: number;
}

type Tables = {
  group_albums: MessageRow & { album_id: string; created_at: number };
  group_notices: MessageRow & { about_message_id: number | null; remove_at: number };
};

/** Which messages make up an album. Telegram sends each on its own and names no others. */
export interface Albums {
  add(chatId: number, albumId: string, messageId: number): Promise<void>;
  items(chatId: number, albumId: string): Promise<number[]>;
}

export function albumStore(database: Db, clock: Clock): Albums {
  const db = database.withTables<Tables>();
  return {
    async add(chat_id, album_id, message_id) {
      const row = { chat_id, album_id, message_id, created_at: clock() };
      await db.replaceInto("group_albums").values(row).execute();
    },
    async items(chatId, albumId) {
      const rows = await db
        .selectFrom("group_albums")
        .select("message_id")
        .where("chat_id", "=", chatId)
        .where("album_id", "=", albumId)
        .execute();
      return rows.map((row) => row.message_id);
    },
  };
}

export interface StoredNotice {
  readonly chatId: number;
  readonly messageId: number;
}

/** The bot's own notices, until it has removed them. */
export interface NoticeStore {
  /** `about` is the message that it warns of, when there is only one. */
  put(notice: StoredNotice, removeAt: number, about?: number): Promise<void>;
  /** Makes the notice about a message due now. */
  expire(chatId: number, about: number): Promise<void>;
  due(): Promise<StoredNotice[]>;
  remove(notice: StoredNotice): Promise<void>;
}

export function noticeStore(database: Db, clock: Clock): NoticeStore {
  const db = database.withTables<Tables>();
  return {
    async put({ chatId, messageId }, remove_at, about) {
      const row = { chat_id: chatId, message_id: messageId, about_message_id: about, remove_at };
      await db.replaceInto("group_notices").values(row).execute();
    },
    async expire(chatId, about) {
      await db
        .updateTable("group_notices")
        .set({ remove_at: clock() })
        .where("chat_id", "=", chatId)
        .where("about_message_id", "=", about)
        .execute();
    },
    due: () =>
      db
        .selectFrom("group_notices")
        .select(["chat_id as chatId", "message_id as messageId"])
        .where("remove_at", "<=", clock())
        .execute(),
    async remove({ chatId, messageId }) {
      await db
        .deleteFrom("group_notices")
        .where("chat_id", "=", chatId)
        .where("message_id", "=", messageId)
        .execute();
    },
  };
}
