import type { Message } from "grammy/types";
import { Dice } from "../test/harness/dice.ts";
import { Group } from "../test/harness/group.ts";
import type { Stage } from "../test/harness/stage.ts";
import { chatter } from "./chatter.ts";
import { listedHost } from "./threat-list.ts";

const HARMLESS_LINKS = 1900;
const SCAM_LINKS = 100;
const SENDERS_A_GROUP = 100;
const SITE_WORDS = ["garden", "river", "daily", "craft", "north", "music", "trail", "paper"];

export const USUAL = { messages: 100_000, groups: 50 } as const;

/** Group talk in which one message in ten has a link, and one in a hundred a listed one. */
export class Traffic {
  /** When each scam was posted, by chat and message id. */
  readonly scams = new Map<string, number>();
  private readonly dice = new Dice(1);
  private readonly groups: Group[];
  private readonly delays = new Map<string, number>();
  private callsRead = 0;

  constructor(
    private readonly stage: Stage,
    groups: number = USUAL.groups,
  ) {
    this.groups = Array.from({ length: groups }, () => new Group(stage, {}));
  }

  /** Adds the bot to every group, and waits for its welcomes. */
  async addBot(): Promise<void> {
    for (const group of this.groups) await group.setRole("bot", "admin", { wait: false });
    await this.stage.settle();
  }

  post(count: number): void {
    const { dice } = this;
    for (let n = 0; n < count; n++) {
      const roll = dice.below(100);
      if (roll === 0) this.postScam(this.listedLink());
      else {
        const message = this.message(roll < 10 ? this.harmlessLink() : undefined);
        // The fake need not remember what is never to be deleted.
        this.stage.telegram.updates.push({ message } as object);
      }
    }
  }

  listedLink(): string {
    return `https://${listedHost(this.dice.below(SCAM_LINKS) * 9973)}/claim`;
  }

  /** Gives the scam's key. */
  postScam(link: string): string {
    const message = this.message(link);
    const key = `${message.chat.id}:${message.message_id}`;
    this.scams.set(key, performance.now());
    this.stage.telegram.inject({ message } as object);
    return key;
  }

  /** Milliseconds from each scam to its deletion. Throws if anything else was deleted. */
  deletionDelays(): ReadonlyMap<string, number> {
    const { delays } = this;
    const calls = this.stage.telegram.calls.slice(this.callsRead);
    this.callsRead += calls.length;
    for (const { payload, at } of calls.filter(({ method }) => /^deleteMessages?$/.test(method))) {
      for (const id of [payload.message_ids ?? payload.message_id].flat()) {
        const key = `${payload.chat_id}:${id}`;
        const postedAt = this.scams.get(key);
        if (postedAt !== undefined) delays.set(key, delays.get(key) ?? at - postedAt);
        else if (!this.isNotice(payload.chat_id, id)) throw new Error(`${key} was no scam.`);
      }
    }
    return delays;
  }

  private isNotice(chatId: unknown, messageId: unknown): boolean {
    const { history = [] } = this.stage.telegram.chats.get(Number(chatId)) ?? {};
    return history.some(({ id, message }) => id === messageId && message.from?.is_bot);
  }

  private harmlessLink(): string {
    const n = this.dice.below(HARMLESS_LINKS);
    const site = n % 500;
    const name = `${SITE_WORDS[site % 8]}${SITE_WORDS[(site >> 3) % 8]}${site >> 6 || ""}`;
    return `https://${name}.example/posts/${n}`;
  }

  private message(link: string | undefined): Message {
    const { dice } = this;
    const sender = dice.below(this.groups.length * SENDERS_A_GROUP);
    const { chat } = this.groups[sender % this.groups.length] as Group;
    const words = chatter(dice);
    return {
      message_id: chat.nextId(),
      date: this.stage.telegram.now(),
      chat: chat.info,
      from: { id: 1_000_000 + sender, is_bot: false, first_name: `Member ${sender}` },
      text: link ? `${words} ${link}` : words,
      entities: link ? [{ type: "url", offset: words.length + 1, length: link.length }] : undefined,
    };
  }
}
