import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../src/model/time.ts";
import { delays, type Figure, memory } from "./figures.ts";
import { type Rig, SERVICE_LATENCY, until, usageOf } from "./rig.ts";
import { Traffic } from "./traffic.ts";

const UPDATES_A_SECOND = 200;
const UPDATES = 60 * UPDATES_A_SECOND;
/** The usual 1% of scams would be too few for a 99th percentile, so more of each kind are added. */
const EXTRA_SCAM_EVERY = 50;

/** How long a scam stays up in steady traffic, from a bot that has only just started. */
export function deletion(rig: Rig): Promise<Figure[]> {
  return rig.ready(async (world) => {
    const traffic = new Traffic(world);
    const unknown = new Set<string>();
    await world.start();
    await traffic.addBot();

    const startedAt = performance.now();
    for (let n = 0; n < UPDATES; n++) {
      const early = startedAt + (n * SECOND) / UPDATES_A_SECOND - performance.now();
      if (early > 0) await sleep(early);
      if (n % EXTRA_SCAM_EVERY === 0) {
        const host = `fresh${n}.example`;
        world.platform.list(host);
        unknown.add(traffic.postScam(`https://${host}/`));
      } else if (n % EXTRA_SCAM_EVERY === EXTRA_SCAM_EVERY / 2) {
        traffic.postScam(traffic.listedLink());
      } else traffic.post(1);
    }
    await world.settle();
    await until(
      "every scam is deleted",
      () => traffic.deletionDelays().size === traffic.scams.size,
    );

    const of = (isUnknown: boolean): number[] =>
      [...traffic.deletionDelays()].flatMap(([key, ms]) =>
        unknown.has(key) === isUnknown ? ms : [],
      );
    return [
      delays("a listed scam is deleted in", of(false), 100),
      delays("one that only the service knows, in", of(true), SERVICE_LATENCY + 1.5 * SECOND),
      memory("peak memory", (await usageOf(world)).peakMb),
    ];
  });
}
