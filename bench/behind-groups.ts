import { type Figure, seconds, whole, withRange } from "./figures.ts";
import { type Rig, until } from "./rig.ts";
import { Traffic } from "./traffic.ts";

const AHEAD = 4000;
const RUNS = 3;

/** How long a person waits whose message is behind a rush of group messages at Telegram. */
export async function behindGroups(rig: Rig): Promise<Figure[]> {
  const times: number[] = [];
  for (let n = 0; n < RUNS; n++) {
    await rig.ready(async (world) => {
      const traffic = new Traffic(world, 4);
      await world.start();
      await traffic.addBot();
      traffic.post(AHEAD);
      const person = world.person();
      const askedAt = performance.now();
      await person.send("https://gardenriver.example/", { wait: false });
      await until("the person is answered", () => person.replies.length > 0);
      times.push(performance.now() - askedAt);
    });
  }
  return [
    {
      name: `first reply, behind ${whole(AHEAD)} group messages`,
      value: withRange(times, seconds),
    },
  ];
}
