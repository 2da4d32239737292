import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFailed, test } from "vitest";
import { MINUTE, SECOND } from "../../src/model/time.ts";
import { API_KEY } from "../fakes/platform.ts";
import type { LogLine } from "../harness/base-world.ts";
import { startBuiltWorld } from "../harness/built-world.ts";
import { Dice } from "../harness/dice.ts";
import { type Actor, LISTED_HOST, MARKER, ROLES } from "./cast.ts";
import { makeMischief } from "./mischief.ts";

/** The seed fixes who does what and when the bot dies. Which call meets a fault varies with timing. */
const SEED = Number(process.env.SOAK_SEED ?? 1);
const KILLS = Number(process.env.SOAK_KILLS ?? 3);
const BEAT = 150;
/** In beats. Every tenth life is long enough for calls that hang to time out. */
const LIFE = { usual: 25, long: 400 };
const RECOVER_WITHIN = 3 * MINUTE;

/** How often each thing was logged, as a first clue to a failure. */
function tally(log: readonly LogLine[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { msg } of log) counts.set(msg, (counts.get(msg) ?? 0) + 1);
  return counts;
}

test(`the bot keeps its promises through faults and ${KILLS} kills (seed ${SEED})`, {
  timeout: (KILLS + 5) * MINUTE,
}, async () => {
  const world = await startBuiltWorld({ start: false });
  const list = join(world.dataDir, "threats.txt");
  writeFileSync(list, LISTED_HOST);
  world.env = { ...world.env, THREAT_FEEDS: list };
  await world.start();
  const groups = await Promise.all([world.group(), world.group(), world.group()]);
  await expect.poll(() => world.logText).toContain("a threat list was refreshed");

  onTestFailed(() => console.error(tally(world.log)));

  const dice = new Dice(SEED);
  const mischief = makeMischief(world, new Dice(-SEED));
  const actors: Actor[] = [];
  async function react(): Promise<void> {
    for (const actor of actors) await actor.step?.();
  }

  for (let life = 1; life <= KILLS; life++) {
    const beats = life % 10 === 0 ? LIFE.long : 3 + dice.below(LIFE.usual);
    for (let beat = 0; beat < beats; beat++) {
      // Each role comes up in turn, so that even a short run has them all.
      const role = ROLES[actors.length % ROLES.length];
      if (role) actors.push(await role({ world, dice, groups, mischief }, actors.length));
      await react();
      await sleep(dice.below(2 * BEAT));
    }
    await world.kill();
    if (life === KILLS) mischief.end();
    await world.start();
  }

  const grievances = async (): Promise<string[]> => {
    await react();
    return actors.flatMap((actor) => actor.grievance() ?? []);
  };
  await expect.poll(grievances, { timeout: RECOVER_WITHIN, interval: SECOND / 4 }).toEqual([]);
  await world.settle();
  expect(await grievances()).toEqual([]);
  const lines = world.logText.split("\n");
  for (const secret of [MARKER, API_KEY, world.telegram.token]) {
    expect(lines.filter((line) => line.includes(secret))).toEqual([]);
  }
  expect(world.log.filter(({ msg }) => /set aside|went unhandled|crashed/.test(msg))).toEqual([]);
  const faults = mischief.count();
  expect(Math.min(faults.telegram, faults.platform)).toBeGreaterThan(0);
  if (process.env.SOAK_KILLS) console.log({ people: actors.length, faults });
});
