import { expect, test } from "vitest";
import { createQueue, type Ticket } from "../../src/media/queue.ts";

function blocked(capacity: number, backlog: number, weight = capacity) {
  const queue = createQueue(capacity, backlog);
  let release = (): void => undefined;
  const gate = new Promise<void>((resolve) => (release = resolve));
  void queue.run({ urgent: true, owner: "first" }, () => gate, weight);
  const order: string[] = [];
  const run = (owner: string, ticket: Partial<Ticket> = {}, size = 1) =>
    queue.run({ urgent: true, owner, ...ticket }, async () => void order.push(owner), size);
  return { run, order, release };
}

test("people go before groups, and take turns among themselves", async () => {
  const { run, order, release } = blocked(1, 20);
  const all = [run("group", { urgent: false }), run("ann"), run("ann"), run("ann"), run("bob")];
  release();
  await Promise.all(all);
  expect(order).toEqual(["ann", "bob", "ann", "ann", "group"]);
});

test("neither one person nor all groups can fill the backlog", async () => {
  const { run, release } = blocked(1, 4);
  const waiting = [run("ann"), run("ann")];
  const busy = { ok: false, why: "media_busy" };
  expect(await run("ann")).toEqual(busy);
  expect(await run("group", { urgent: false })).toEqual(busy);
  waiting.push(run("bob"), run("cat"));
  expect(await run("dan")).toEqual(busy);
  release();
  expect(await Promise.all(waiting)).toEqual([undefined, undefined, undefined, undefined]);
});

test("cancelled work leaves the queue without running", async () => {
  const { run, order, release } = blocked(1, 4);
  const controller = new AbortController();
  const waiting = run("ann", { signal: controller.signal });
  controller.abort();
  expect(await waiting).toEqual({ ok: false, why: "cancelled" });
  release();
  await run("bob");
  expect(order).toEqual(["bob"]);
});

test("a small file passes a large one that has to wait for room", async () => {
  const { run, order, release } = blocked(100, 10, 60);
  const large = run("large", {}, 60);
  await run("small", {}, 10);
  release();
  await large;
  expect(order).toEqual(["small", "large"]);
});
