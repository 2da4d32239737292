import type { ReceivedCall } from "../fakes/platform/http.ts";
import type { Dice } from "../harness/dice.ts";
import type { ProcessWorld } from "../harness/process-world.ts";

/** The share of calls that meets each fault, before its effect and again after it. */
const TELEGRAM_FAULT_SHARE = 0.015;
const PLATFORM_FAULT_SHARE = 0.3;
const FAULTS = [429, 500, 502, "garbage", "reset", "hang"] as const;

export interface Mischief {
  /** Whether the service gave a proper answer about a value. */
  wasAnswered(value: string): boolean;
  count(): { telegram: number; platform: number };
  end(): void;
}

/** Makes both fakes fail at random. */
export function makeMischief({ telegram, platform }: ProcessWorld, dice: Dice): Mischief {
  const lookups: { call: ReceivedCall; body: string }[] = [];
  let spoiled = 0;
  let ended = false;
  platform.latency = 100;
  platform.faultFor = (call) => {
    if (ended || !dice.chance(PLATFORM_FAULT_SHARE)) {
      if (call.path.includes("check")) lookups.push({ call, body: JSON.stringify(call.body) });
      return undefined;
    }
    spoiled++;
    const fault = dice.pick([...FAULTS, "empty"] as const);
    return { fault, afterEffect: fault !== 429 && dice.chance(0.5) };
  };

  const endings = FAULTS.flatMap((fault) =>
    // A status from Telegram means that nothing was done. Any other fault may come afterwards.
    [false, typeof fault === "string"].map((afterEffect) =>
      telegram.fail("*", fault, {
        times: Number.POSITIVE_INFINITY,
        afterEffect,
        // Nothing at all would happen in a life whose first call hung.
        when: (payload) => Object.keys(payload).length > 0 && dice.chance(TELEGRAM_FAULT_SHARE),
      }),
    ),
  );

  return {
    wasAnswered: (value) =>
      lookups.some(({ call, body }) => call.status === 200 && body.includes(value)),
    count: () => ({
      telegram: telegram.calls.filter(({ fault }) => fault).length,
      platform: spoiled,
    }),
    end() {
      ended = true;
      for (const end of endings) end();
    },
  };
}
