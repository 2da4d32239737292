import type { Db } from "../database.ts";
import type { Retention } from "../retention.ts";

export async function up(_db: Db): Promise<void> {}

export const retention: readonly Retention[] = [];
