import { sql } from "kysely";
import type { Db } from "./database.ts";

/** `day` is the time at which the day began. */
type Tables = {
  usage: { day: number; counter: string; amount: number };
  paid_messages: { day: number; person_id: number; message: string };
};

export type Amounts = ReadonlyMap<string, number>;

/** One day's counters, and the messages that people have spent their allowance on. */
export interface DayUsage {
  read(counters: readonly string[]): Promise<Amounts>;
  add(amounts: Amounts): Promise<void>;
  messagesOf(personId: number): Promise<{ count: number }>;
  hasMessage(personId: number, message: string): Promise<boolean>;
  addMessage(personId: number, message: string): Promise<void>;
  removeMessage(personId: number, message: string): Promise<void>;
}

export function dayUsage(database: Db, day: number): DayUsage {
  const db = database.withTables<Tables>();
  const messages = (personId: number) =>
    db.selectFrom("paid_messages").where("day", "=", day).where("person_id", "=", personId);

  return {
    async read(counters) {
      const rows = await db
        .selectFrom("usage")
        .select(["counter", "amount"])
        .where("day", "=", day)
        .where("counter", "in", counters)
        .execute();
      return new Map(rows.map((row) => [row.counter, row.amount]));
    },

    async add(amounts) {
      await db
        .insertInto("usage")
        .values([...amounts].map(([counter, amount]) => ({ day, counter, amount })))
        .onConflict((conflict) =>
          conflict
            .columns(["day", "counter"])
            .doUpdateSet({ amount: sql`amount + excluded.amount` }),
        )
        .execute();
    },

    messagesOf: (personId) =>
      messages(personId).select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow(),

    hasMessage: async (personId, message) =>
      (await messages(personId).select("day").where("message", "=", message).execute()).length > 0,

    async addMessage(personId, message) {
      await db.insertInto("paid_messages").values({ day, person_id: personId, message }).execute();
    },

    async removeMessage(personId, message) {
      await db
        .deleteFrom("paid_messages")
        .where("day", "=", day)
        .where("person_id", "=", personId)
        .where("message", "=", message)
        .execute();
    },
  };
}

/** Reads and writes a day's usage with no other call, and no other process, in between. */
export function withDayUsage<T>(
  db: Db,
  day: number,
  work: (usage: DayUsage) => Promise<T>,
): Promise<T> {
  return db.connection().execute(async (connection) => {
    // Takes the write lock first: a transaction that has already read cannot wait for it.
    await sql`begin immediate`.execute(connection);
    try {
      const result = await work(dayUsage(connection, day));
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // SQLite has rolled back by itself after some errors, such as a full disk.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
