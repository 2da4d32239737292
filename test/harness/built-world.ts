import { onTestFinished } from "vitest";
import type { WorldOptions } from "./base-world.ts";
import { ProcessWorld } from "./process-world.ts";

/** As `startWorld`, for the built process. `npm test` builds it; by itself, vitest does not. */
export async function startBuiltWorld(options: WorldOptions = {}): Promise<ProcessWorld> {
  const world = await ProcessWorld.create(options);
  onTestFinished(() => world.close());
  if (options.start !== false) await world.start();
  return world;
}
