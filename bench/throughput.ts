import type { ProcessWorld } from "../test/harness/process-world.ts";
import { type Figure, median, memory, whole, withRange } from "./figures.ts";
import { type Rig, type Usage, until, usageOf } from "./rig.ts";
import { Traffic, USUAL } from "./traffic.ts";

const RUNS = 3;

interface Run extends Usage {
  readonly perSecond: number;
  readonly mostBacklog: number;
  readonly paidCalls: number;
}

async function ceiling(world: ProcessWorld): Promise<number> {
  await world.start();
  new Traffic(world).post(USUAL.messages);
  const startedAt = performance.now();
  await world.telegram.updates.confirmed();
  return (USUAL.messages * 1000) / (performance.now() - startedAt);
}

/**
 * All the messages wait at Telegram. The clock stops once all are taken and the last scam is gone.
 * What is unfinished then, such as an alert that waits for Telegram's send limit, does not count.
 */
async function flood(world: ProcessWorld, scale = 1): Promise<Run> {
  const messages = USUAL.messages * scale;
  const traffic = new Traffic(world, USUAL.groups * scale);
  await world.start();
  await traffic.addBot();
  traffic.post(messages);

  let mostBacklog = 0;
  const watching = setInterval(async () => {
    mostBacklog = Math.max(mostBacklog, (await world.backlog()) ?? 0);
  }, 500);
  const startedAt = performance.now();
  await world.telegram.updates.confirmed();
  await until("every scam is deleted", () => traffic.deletionDelays().size === traffic.scams.size);
  const finished = messages - ((await world.backlog()) ?? messages);
  const perSecond = (finished * 1000) / (performance.now() - startedAt);
  clearInterval(watching);
  await world.settle();
  const paidCalls = world.platform.calls.length;
  return { perSecond, mostBacklog, paidCalls, ...(await usageOf(world)) };
}

export async function throughput(rig: Rig): Promise<Figure[]> {
  const ceilings: number[] = [];
  const runs: Run[] = [];
  for (let n = 0; n < RUNS; n++) {
    ceilings.push(await rig.doingNothing(ceiling));
    runs.push(await rig.ready(flood));
  }
  const all = (figure: keyof Run): number[] => runs.map((run) => run[figure]);
  const share = median(all("perSecond")) / median(ceilings);
  const cpu = (median(all("cpuMs")) * 1000) / USUAL.messages;
  return [
    { name: "do-nothing bot, updates a second", value: withRange(ceilings, whole) },
    { name: "Doubletake, updates a second", value: withRange(all("perSecond"), whole) },
    { name: "share", value: share.toFixed(3), target: "0.125 or more", met: share >= 1 / 8 },
    { name: "processor time an update", value: `${whole(cpu)} µs` },
    { name: "paid calls", value: withRange(all("paidCalls"), whole) },
    { name: "largest backlog", value: withRange(all("mostBacklog"), whole) },
    memory("peak memory", Math.max(...all("peakMb"))),
  ];
}

export async function tenfold(rig: Rig): Promise<Figure[]> {
  const run = await rig.ready((world) => flood(world, 10));
  return [
    { name: "updates a second", value: whole(run.perSecond) },
    { name: "largest backlog", value: whole(run.mostBacklog) },
    memory("peak memory", run.peakMb),
  ];
}
