import type { InlineQueryResult, Message, MessageOrigin, Update, User } from "grammy/types";
import type { FakeChat, Shown } from "../fakes/telegram/chat.ts";
import { showResult } from "../fakes/telegram/query-methods.ts";
import type { Query } from "../fakes/telegram/state.ts";
import { type Draft, fieldsOf } from "./content.ts";
import {
  type ActOptions,
  announce,
  inAlbum,
  isFromBot,
  lastOf,
  type SendOptions,
  type Stage,
  write,
} from "./stage.ts";

export interface PersonOptions {
  readonly id?: number;
  readonly name?: string;
  readonly username?: string;
  /** The language of their Telegram app. Default `en`. */
  readonly language?: string;
}

export interface ForwardOptions extends ActOptions {
  /** A person, the name of a hidden account (the default), or any origin. */
  readonly from?: Person | string | MessageOrigin;
}

export interface PressOptions extends ActOptions {
  /** The message with the button, in any chat. Default: the latest private one that has it. */
  readonly on?: Shown;
}

/** Somebody who uses Telegram. Every action waits until the bot has dealt with it. */
export class Person {
  readonly id: number;
  /** Their private chat with the bot. */
  readonly chat: FakeChat;

  constructor(
    private readonly stage: Stage,
    options: PersonOptions,
  ) {
    const { telegram } = stage;
    const { id = 100_000 + telegram.nextSerial(), username, language = "en" } = options;
    const first_name = options.name ?? `Person ${id}`;
    this.id = id;
    telegram.users.set(id, { id, is_bot: false, first_name, username, language_code: language });
    this.chat = telegram.chat({ id, type: "private", first_name, username });
  }

  get user(): User {
    return this.stage.telegram.users.get(this.id) as User;
  }

  /** What the bot has written to them in private, as it reads now. */
  get replies(): Shown[] {
    return this.chat.messages.filter(isFromBot);
  }

  get lastReply(): Shown {
    return lastOf(this.replies, `to ${this.user.first_name}`);
  }

  /** Writes to the bot, and gives their own message. */
  async send(draft: Draft, options: SendOptions = {}): Promise<Shown> {
    const { telegram } = this.stage;
    if (this.chat.access === "never_started") this.chat.access = "open";
    const shown = write(telegram, this.chat, draft, { from: this.user }, options.replyTo);
    announce(telegram, shown);
    await this.stage.settle(options);
    return shown;
  }

  /** Writes to the bot, and gives its last new message. Throws if there is none. */
  async ask(draft: Draft, options: SendOptions = {}): Promise<Shown> {
    const { id } = await this.send(draft, options);
    const answers = this.replies.filter((reply) => reply.id > id);
    return lastOf(answers, "in answer");
  }

  forward(draft: Draft, { from = "Somebody", ...options }: ForwardOptions = {}): Promise<Shown> {
    return this.send({ ...fieldsOf(draft), forward_origin: this.originOf(from) }, options);
  }

  sendAlbum(drafts: readonly Draft[], options?: SendOptions): Promise<Shown[]> {
    const items = inAlbum(this.stage.telegram, drafts);
    return Promise.all(items.map((item) => this.send(item, options)));
  }

  /** Edits a message of theirs, in private or in a group. */
  async edit(shown: Shown, draft: Draft, options?: ActOptions): Promise<void> {
    const { telegram } = this.stage;
    shown.revise({ ...fieldsOf(draft), edit_date: telegram.now() });
    announce(telegram, shown, "edited_message");
    await this.stage.settle(options);
  }

  /** Presses a button by its label, or part of it. A `?start=` link to the bot is followed. */
  async press(label: string | RegExp, options: PressOptions = {}): Promise<Query> {
    const candidates = options.on ? [options.on] : this.replies;
    const on = candidates.findLast((shown) => shown.findButton(label));
    const button = on?.findButton(label);
    if (!button) {
      const labels = candidates.flatMap((shown) => shown.buttons);
      throw new Error(`No button ${label} among: ${labels.join(" | ")}`);
    }
    if ("callback_data" in button) return this.pressData(button.callback_data, { ...options, on });
    const start = "url" in button && new URL(button.url).searchParams.get("start");
    if (!start) throw new Error(`The button ${label} does not lead to the bot.`);
    await this.send(`/start ${start}`, options);
    return { answered: true };
  }

  /** Sends any callback data, as a modified client can. */
  pressData(data: string, { on = this.lastReply, ...options }: PressOptions = {}): Promise<Query> {
    const { telegram } = this.stage;
    const place = on.inlineId ? { inline_message_id: on.inlineId } : { message: on.message };
    telegram.chats.get(place.message?.chat.id ?? 0)?.lastPrompt.set(this.id, telegram.clock());
    return this.query(options, (id) => ({
      callback_query: { id, from: this.user, chat_instance: "1", data, ...place },
    }));
  }

  /** Types `@bot text` in some other chat. The answer's `results` are what they are offered. */
  inline(text: string, options: ActOptions = {}): Promise<Query> {
    return this.query(options, (id) => ({
      inline_query: { id, from: this.user, query: text, offset: "", chat_type: "private" },
    }));
  }

  /** Sends one of the results of `inline`. */
  async choose(result: InlineQueryResult, query: string, options?: ActOptions): Promise<Shown> {
    const { telegram } = this.stage;
    const shown = showResult(telegram, result);
    const inline_message_id = shown.keyboard.length > 0 ? shown.inlineId : undefined;
    telegram.updates.push({
      chosen_inline_result: { result_id: result.id, from: this.user, query, inline_message_id },
    });
    await this.stage.settle(options);
    return shown;
  }

  /** Summons the bot in a chat that it has not joined. The answer's `shown` is what it said. */
  summon(draft: Draft, options: ActOptions & { about?: Draft } = {}): Promise<Query> {
    const { telegram } = this.stage;
    const place = { date: telegram.now(), chat: { id: -1009, type: "supergroup", title: "Away" } };
    const stranger = { id: 99, is_bot: false, first_name: "Stranger" };
    const about = options.about && { message_id: 1, from: stranger, ...fieldsOf(options.about) };
    return this.query(options, (guest_query_id) => ({
      guest_message: {
        ...place,
        message_id: 2,
        from: this.user,
        guest_query_id,
        reply_to_message: about && { ...place, ...about },
        ...fieldsOf(draft),
      } as Update["guest_message"],
    }));
  }

  /** From now on the bot cannot write to them. */
  blockBot(): void {
    this.chat.access = "blocked";
  }

  /** Changes their name, username or language. */
  change(fields: Partial<User>): void {
    this.stage.telegram.users.set(this.id, { ...this.user, ...fields });
  }

  private originOf(from: Person | string | MessageOrigin): Message["forward_origin"] {
    const date = this.stage.telegram.now();
    if (typeof from === "string") return { type: "hidden_user", date, sender_user_name: from };
    return from instanceof Person ? { type: "user", date, sender_user: from.user } : from;
  }

  private async query(
    options: ActOptions,
    update: (id: string) => Omit<Update, "update_id">,
  ): Promise<Query> {
    const { telegram } = this.stage;
    const id = `query-${telegram.nextSerial()}`;
    const query: Query = { answered: false };
    telegram.queries.set(id, query);
    telegram.updates.push(update(id));
    await this.stage.settle(options);
    return query;
  }
}
