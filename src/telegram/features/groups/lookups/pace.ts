import { LRUCache } from "lru-cache";
import { DAY } from "../../../../model/time.ts";
import type { Services } from "../../../../services.ts";

/**
 * Parts of the daily budget, of which groups may use 60%. `held` is released evenly over the day.
 * `unplanned` is what the budget keeps from a lone busy group. The rest can be spent at once.
 */
const PARTS = { held: 0.3, unplanned: 0.12 };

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
  /** `pending` calls are under way, and may not have been counted yet. */
  room(pending?: number): Promise<Room>;
  hasShare(chatId: number): Promise<boolean>;
  spend(chatIds: readonly number[]): void;
}

export function createPace(deps: Pick<Services, "platform" | "config" | "clock">): Pace {
  const { platform, config, clock } = deps;
  const leftFor = (ids: number[]): Promise<number> => platform.budget.left({ kind: "groups", ids });
  const lastCalls = new LRUCache<number, number>({ max: 5000 });
  let lastCall = 0;

  return {
    async room(pending = 0) {
      const left = (await leftFor([])) - pending;
      const restOfDay = platform.budget.renewsIn();
      const { dailyCalls } = config.limits;
      const held = (PARTS.held * dailyCalls * restOfDay) / DAY;
      const planned = left - PARTS.unplanned * dailyCalls;
      const evenGap = restOfDay / Math.max(planned >= 1 ? planned : left, 0);
      const now = clock();
      return {
        ample: planned > held + 1,
        forBacklog: planned > held || now - lastCall >= evenGap,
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
