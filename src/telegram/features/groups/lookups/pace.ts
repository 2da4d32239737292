import { LRUCache } from "lru-cache";
import { DAY } from "../../../../model/time.ts";
import type { Services } from "../../../../services.ts";

/**
 * The part of the daily budget that is released evenly over the day. A lone group may use 48%, so
 * the other 18% can be spent at once.
 */
const HELD_BACK = 0.3;
/** The largest share among many groups is nearly always among this many of them. */
const MOST_COMPARED = 100;

/** Who may cause a call now. */
export interface Room {
  /** Spending is ahead of the day: any message may, and so may checks that could be done without. */
  readonly ample: boolean;
  /** Posts that have been waiting may. They get each released call first, and fill it. */
  readonly forBacklog: boolean;
  /** A group that has asked for nothing lately may, so that a busy one cannot use up its turn. */
  forQuiet(chatId: number): boolean;
}

/** Spreads a short budget over the day. */
export interface Pace {
  /** For a call that these groups would share. `pending` calls may not have been counted yet. */
  room(chatIds: readonly number[], pending?: number): Promise<Room>;
  hasShare(chatId: number): Promise<boolean>;
  spend(chatIds: readonly number[]): void;
}

export function createPace(deps: Pick<Services, "platform" | "config" | "clock">): Pace {
  const { platform, config, clock } = deps;
  const leftFor = (ids: number[]): Promise<number> => platform.budget.left({ kind: "groups", ids });
  const lastCalls = new LRUCache<number, number>({ max: 5000 });
  let lastCall = 0;

  return {
    async room(chatIds, pending = 0) {
      const left = Math.max(0, (await leftFor(chatIds.slice(0, MOST_COMPARED))) - pending);
      const restOfDay = platform.budget.renewsIn();
      const held = (HELD_BACK * config.limits.dailyCalls * restOfDay) / DAY;
      const evenGap = restOfDay / left;
      const now = clock();
      return {
        ample: left > held + 1,
        forBacklog: left > held || now - lastCall >= evenGap,
        forQuiet: (chatId) => left > held / 2 && now - (lastCalls.get(chatId) ?? 0) >= 2 * evenGap,
      };
    },
    hasShare: async (chatId) => (await leftFor([chatId])) > 0,
    spend(chatIds) {
      lastCall = clock();
      for (const chatId of chatIds) lastCalls.set(chatId, lastCall);
    },
  };
}
