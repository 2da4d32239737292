import type { Log } from "../model/log.ts";
import { MINUTE } from "../model/time.ts";
import type { RetentionStore } from "../store/retention.ts";
import type { Job } from "./job.ts";

/** Deletes every row that has outlived its table's retention. */
export function sweeper(retention: RetentionStore, log: Log): Job {
  return {
    name: "sweeper",
    every: 10 * MINUTE,
    run: async () => log.debug({ rows: await retention.sweep() }, "swept expired rows"),
  };
}
