import type { Message } from "grammy/types";
import type { FakeChat, Shown } from "../fakes/telegram/chat.ts";
import { BOT_ID } from "../fakes/telegram/state.ts";
import type { FakeTelegram } from "../fakes/telegram.ts";
import { type Draft, fieldsOf } from "./content.ts";

export interface ActOptions {
  /** `false` returns at once, while the bot is still at work. Follow it with `world.settle()`. */
  readonly wait?: boolean;
}

export interface SendOptions extends ActOptions {
  readonly replyTo?: Shown;
}

/** What people and groups need of the world. */
export interface Stage {
  readonly telegram: FakeTelegram;
  settle(options?: ActOptions): Promise<void>;
}

export const isFromBot = ({ message }: Shown): boolean => message.from?.id === BOT_ID;

export function lastOf(messages: readonly Shown[], where: string): Shown {
  const last = messages.at(-1);
  if (!last) throw new Error(`The bot has written nothing ${where}.`);
  return last;
}

/** Puts a message into a chat. The caller decides whether the bot hears of it. */
export function write(
  telegram: FakeTelegram,
  chat: FakeChat,
  draft: Draft,
  fields: Partial<Message>,
  replyTo?: Shown,
): Shown {
  return chat.add({
    message_id: chat.nextId(),
    date: telegram.now(),
    chat: chat.info,
    ...fields,
    ...(replyTo && { reply_to_message: { ...replyTo.message, reply_to_message: undefined } }),
    ...fieldsOf(draft),
  } as Message);
}

export function announce(
  telegram: FakeTelegram,
  { message }: Shown,
  kind: "message" | "edited_message" = "message",
): void {
  telegram.updates.push({ [kind]: message });
}

/** Sends drafts as the items of one album. */
export function inAlbum(telegram: FakeTelegram, drafts: readonly Draft[]): Partial<Message>[] {
  const media_group_id = `album-${telegram.nextSerial()}`;
  return drafts.map((draft) => ({ ...fieldsOf(draft), media_group_id }));
}
