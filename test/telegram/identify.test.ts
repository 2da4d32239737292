import { expect, test } from "vitest";
import { freePort } from "../harness/process.ts";
import { startWorld } from "../harness/world.ts";

test("while Telegram is down at start-up, /healthz says so, and the bot keeps trying", async () => {
  const PORT = String(await freePort());
  const world = await startWorld({ env: { PORT }, start: false });
  const health = async () => (await fetch(`http://127.0.0.1:${PORT}/healthz`)).status;
  const heal = world.telegram.fail("getMe", 500, { times: Infinity });
  const started = world.start();
  await expect.poll(health).toBe(503);
  heal();
  await started;
  expect(await health()).toBe(200);
  expect(world.logText.match(/Still trying/g)).toHaveLength(1);
});
