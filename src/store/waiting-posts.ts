import { sql } from "kysely";
import type { Db } from "./database.ts";

/** How many messages, over all groups, wait for budget or for the service. */
export async function countWaitingPosts(db: Db): Promise<number> {
  const query = sql<{ count: number }>`select count(*) as count from group_backlog`;
  return (await query.execute(db)).rows[0]?.count ?? 0;
}
