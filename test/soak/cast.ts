import type { Shown } from "../fakes/telegram/chat.ts";
import type { Dice } from "../harness/dice.ts";
import type { Group } from "../harness/group.ts";
import type { Person } from "../harness/person.ts";
import type { ProcessWorld } from "../harness/process-world.ts";
import type { Mischief } from "./mischief.ts";

/** Stands in every message, so that the log can be searched for it. */
export const MARKER = "zebrafinch";
/** On the threat list, which covers its subdomains. */
export const LISTED_HOST = `${MARKER}-listed.example`;

const AT_ONCE = { wait: false } as const;
const REPORT_ANSWERS = ["Scam", "No, nothing", "Skip", "Submit"];

/** Somebody who has done something, and is owed something by the bot. */
export interface Actor {
  /** Reacts to what the bot has said so far. */
  step?(): Promise<void>;
  /** What the bot has done wrong, or has yet to do. */
  grievance(): string | undefined;
}

export interface Scene {
  readonly world: ProcessWorld;
  readonly dice: Dice;
  readonly groups: readonly Group[];
  readonly mischief: Mischief;
}

type Role = (scene: Scene, n: number) => Promise<Actor>;
type Standing = "on the list" | "known to the service" | "harmless";

function hostFor({ world }: Scene, standing: Standing, n: number): string {
  const host = standing === "on the list" ? `n${n}.${LISTED_HOST}` : `${MARKER}${n}x.example`;
  if (standing === "known to the service") world.platform.list(host);
  return host;
}

const everyText = (person: Person): string[] =>
  person.replies.flatMap(({ earlier, text }) => [...earlier, text]);

function asker(standing: Standing, forwards = 0): Role {
  return async (scene, n) => {
    const host = hostFor(scene, standing, n);
    // The page itself too: a host is found by the second pass, whose failure is only noted.
    if (standing === "known to the service") scene.world.platform.list(`https://${host}/a`);
    const person = scene.world.person();
    for (let left = forwards - 1; left > 0; left--)
      await person.forward(`hello ${MARKER}`, AT_ONCE);
    await person[forwards ? "forward" : "send"](`https://${host}/a`, AT_ONCE);
    const mayBeClean = (): boolean => standing === "harmless" && scene.mischief.wasAnswered(host);
    // Only a final verdict has buttons. A burst that a crash splits may get one for each part.
    const verdicts = (): Shown[] =>
      person.replies.filter(({ text }) => text.includes(host.replaceAll(".", "[.]")));
    return {
      grievance() {
        const texts = verdicts().flatMap(({ earlier, text }) => [...earlier, text]);
        if (texts.some((text) => text.startsWith("⚪")) && !mayBeClean()) return `⚪ for ${host}`;
        const final = verdicts().findLast(({ buttons }) => buttons.length > 0);
        if (!final) return `no final answer about ${host}: ${JSON.stringify(everyText(person))}`;
        if (standing === "on the list" && !final.text.startsWith("🛑")) return `no 🛑 for ${host}`;
        return undefined;
      },
    };
  };
}

const questioner: Role = async ({ world }) => {
  const person = world.person();
  await person.send(`A man called ${MARKER} rang me today. What should I ask him?`, AT_ONCE);
  const isAnswered = (): boolean => person.replies.some(({ text }) => !text.startsWith("⏳"));
  return { grievance: () => (isAnswered() ? undefined : `no answer to ${person.id}'s question`) };
};

function poster(standing: Standing): Role {
  return async (scene, n) => {
    const host = hostFor(scene, standing, n);
    const group = scene.dice.pick(scene.groups);
    const post = await group.post(group.member(), `${MARKER}, see https://${host}/b`, AT_ONCE);
    return {
      grievance() {
        if (post.deleted === (standing !== "harmless")) return undefined;
        return `${host}, ${standing}, ${post.deleted ? "was deleted" : "is still in its group"}`;
      },
    };
  };
}

/** Answers each question of /report once, and taps [Submit] twice. */
const reporter: Role = async (scene, n) => {
  const { world } = scene;
  const host = hostFor(scene, "harmless", n);
  const person = world.person();
  const pressed = new Set<string>();
  await person.send(`/report https://${host}/c`, AT_ONCE);
  return {
    async step() {
      const on = person.replies.findLast(({ buttons }) => buttons.length > 0);
      const label = REPORT_ANSWERS.find((answer) => on?.buttons.includes(answer));
      const question = JSON.stringify([on?.id, on?.keyboard]);
      if (!label || pressed.has(question)) return;
      pressed.add(question);
      const taps = label === "Submit" ? 2 : 1;
      await Promise.all(
        Array.from({ length: taps }, () => person.press(label, { on, ...AT_ONCE })),
      );
    },
    grievance() {
      const sent = world.platform.reports.filter(({ entityId }) => String(entityId).includes(host));
      if (sent.length > 1) return `${host} was reported ${sent.length} times`;
      const texts = everyText(person);
      const told = texts.findLast((text) => text.startsWith("Your report of"));
      if (!told) return `no outcome of the report of ${host}: ${JSON.stringify(texts)}`;
      const isFalse = told.includes("Delivered to") && sent.length === 0;
      return isFalse ? `the report of ${host} is called delivered, and never arrived` : undefined;
    },
  };
};

export const ROLES: readonly Role[] = [
  asker("on the list"),
  asker("known to the service"),
  asker("known to the service", 3),
  asker("harmless"),
  asker("harmless", 1),
  questioner,
  poster("on the list"),
  poster("on the list"),
  poster("known to the service"),
  poster("harmless"),
  reporter,
];
