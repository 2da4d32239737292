import { describe, expect, test } from "vitest";
import { ConfigError } from "../../../src/config.ts";
import { Refusal } from "../../fakes/telegram/refusal.ts";
import { freePort } from "../../harness/process.ts";
import { gate, startRig, textIn } from "./rig.ts";

describe("polling", () => {
  test("stores an update before it confirms it", async () => {
    const rig = await startRig();
    const slow = gate();
    const { update_id } = rig.send("hello");
    let storedWhenConfirmed: string[] = [];
    rig.telegram.on("getUpdates", async ({ offset }, usual) => {
      if (offset === update_id + 1) storedWhenConfirmed = await rig.stored();
      return usual();
    });
    await rig.serve(() => slow.opened);
    await rig.telegram.updates.confirmed();
    slow.open();
    expect(storedWhenConfirmed).toEqual(["hello"]);
  });

  test("asks for edits and membership changes by name", async () => {
    const rig = await startRig();
    await rig.serve();
    await expect
      .poll(() => rig.telegram.updates.allowed)
      .toEqual(expect.arrayContaining(["edited_message", "chat_member", "guest_message"]));
  });

  test("handles a redelivery once, also after a restart", async () => {
    const rig = await startRig();
    const first = await rig.serve();
    const update = rig.send("once");
    await rig.settle(first);
    await first.stop();

    rig.telegram.updates.push(update);
    rig.send("next");
    await rig.settle(await rig.serve());
    expect(rig.handled).toEqual(["once", "next"]);
  });

  test("takes a lower id after a quiet spell", async () => {
    const rig = await startRig();
    rig.telegram.on(
      "getUpdates",
      (payload, usual) => Object.assign(payload, { timeout: 0 }) && usual(),
    );
    const serving = await rig.serve();
    rig.send("before");
    await rig.settle(serving);
    await expect.poll(() => rig.telegram.calls.at(-1)?.payload.offset).toBeUndefined();

    rig.telegram.updates.push({ ...textIn(1, "a week later"), update_id: 7 });
    await expect.poll(() => rig.handled).toEqual(["before", "a week later"]);
  });

  test("passes on an update of a kind that it does not know", async () => {
    const rig = await startRig();
    rig.telegram.updates.push({ novelty: { chat: null } } as object);
    rig.send("after");
    await rig.settle(await rig.serve());
    expect(rig.handled).toEqual(["", "after"]);
  });

  test.each([500, 429, "garbage", "reset"] as const)("outlasts %s from Telegram", async (fault) => {
    const rig = await startRig();
    rig.telegram.fail("getUpdates", fault, { times: 4 });
    rig.send("patient");
    await rig.settle(await rig.serve());
    expect(rig.handled).toEqual(["patient"]);
    expect(rig.logText().match(/Telegram does not answer/g)).toHaveLength(1);
    expect(rig.logText()).toContain("Telegram answers again");
    expect(rig.logText()).not.toContain(rig.telegram.token);
  });

  test("outlasts somebody's single look at getUpdates", async () => {
    const rig = await startRig();
    rig.telegram.fail("getUpdates", new Refusal(409, "terminated by other getUpdates request"));
    rig.send("still here");
    await rig.settle(await rig.serve());
    expect(rig.handled).toEqual(["still here"]);
  });

  test.each([
    [new Refusal(401, "Unauthorized"), /^BOT_TOKEN: .*@BotFather/],
    [new Refusal(409, "terminated by other getUpdates request"), /^BOT_TOKEN: another program/],
    [new Refusal(409, "can't use getUpdates method while webhook is active"), /^WEBHOOK_URL: /],
  ])("ends with the operator's fix on %s", async (refusal, fix) => {
    const rig = await startRig();
    rig.telegram.fail("getUpdates", refusal, { times: Number.POSITIVE_INFINITY });
    const { done } = await rig.serve();
    await expect(done).rejects.toThrow(ConfigError);
    await expect(done).rejects.toThrow(fix);
  });

  test("leaves updates at Telegram while the disk is full, and says so", async () => {
    const PORT = String(await freePort());
    const health = () => fetch(`http://127.0.0.1:${PORT}/healthz`);
    const rig = await startRig({ PORT });
    const serving = await rig.serve();
    const freeDisk = await rig.fillDisk();
    const texts = Array.from({ length: 50 }, (_, n) => `${n} ${"x".repeat(4000)}`);
    for (const text of texts) rig.send(text);

    await expect.poll(() => rig.telegram.callsTo("getUpdates").length).toBeGreaterThan(3);
    expect(rig.telegram.updates.unconfirmed).toBe(50);
    expect(rig.logText().match(/free some disk/g)).toHaveLength(1);
    const sick = await health();
    expect([sick.status, await sick.json()]).toMatchObject([503, { trouble: "storage" }]);

    await freeDisk();
    await rig.settle(serving);
    expect(rig.handled).toEqual(texts);
    expect((await health()).status).toBe(200);
  });
});
