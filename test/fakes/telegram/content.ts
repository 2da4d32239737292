import type { InlineKeyboardMarkup, Message, MessageEntity } from "grammy/types";
import { Malformed } from "./refusal.ts";

export interface TextPayload {
  text?: string;
  parse_mode?: string;
  entities?: MessageEntity[];
  link_preview_options?: Message["link_preview_options"];
  reply_markup?: InlineKeyboardMarkup;
}

const LONE_SURROGATE = /\p{Surrogate}/u;

export function checkLength(value: unknown, least: number, most: number, reason: string): void {
  const length = typeof value === "string" ? value.length : 0;
  if (length < least || length > most) throw new Malformed(reason);
}

function checkEntities(text: string, entities: readonly MessageEntity[]): void {
  for (const entity of entities) {
    const { offset, length } = entity;
    if (!(offset >= 0 && length >= 0 && offset + length <= text.length)) {
      throw new Malformed(`entity at offset ${offset} ends after the end of the text`);
    }
    if (LONE_SURROGATE.test(text.slice(offset, offset + length))) {
      throw new Malformed(`entity at offset ${offset} splits a UTF-16 symbol`);
    }
    if (entity.type === "text_link" && !URL.canParse(entity.url)) {
      throw new Malformed("entity URL is invalid");
    }
  }
}

/** The inline keyboard that a message keeps: none for other kinds of markup, or an empty one. */
export function checkedKeyboard(markup?: InlineKeyboardMarkup): InlineKeyboardMarkup | undefined {
  const rows = markup?.inline_keyboard?.filter((row) => row.length > 0) ?? [];
  if (rows.flat().length > 100) throw new Malformed("reply markup is too long");
  for (const button of rows.flat()) {
    if (!button.text) throw new Malformed("text of an inline keyboard button is empty");
    if (Object.keys(button).length < 2) {
      throw new Malformed("text buttons are unallowed in the inline keyboard");
    }
    if ("callback_data" in button) {
      const bytes = Buffer.byteLength(button.callback_data);
      if (bytes < 1 || bytes > 64) throw new Malformed("BUTTON_DATA_INVALID");
    }
    if ("url" in button) {
      if (!/^(https?|tg):\/\/\S+$/.test(button.url)) throw new Malformed("BUTTON_URL_INVALID");
      const start = /^https:\/\/t\.me\/\w+\?start(?:group)?=([^&]*)/.exec(button.url)?.[1];
      if (start && !/^[\w-]{1,64}$/.test(start)) throw new Malformed("START_PARAM_INVALID");
    }
    if ("copy_text" in button) checkLength(button.copy_text.text, 1, 256, "BUTTON_COPY_INVALID");
  }
  return rows.length > 0 ? { inline_keyboard: rows } : undefined;
}

/** The fields of a text message, refused where Telegram would refuse them. */
export function checkedText(payload: TextPayload): Partial<Message> {
  const { text = "", entities = [], link_preview_options } = payload;
  if (payload.parse_mode) throw new Malformed("parse_mode is not faked; send entities");
  if (text.trim() === "") throw new Malformed("message text is empty");
  if (text.length > 4096) throw new Malformed("message is too long");
  if (LONE_SURROGATE.test(text)) throw new Malformed("strings must be encoded in UTF-8");
  checkEntities(text, entities);
  return {
    text,
    // Telegram drops formatting past the hundredth entity without a word.
    entities: entities.length > 0 ? entities.slice(0, 100) : undefined,
    link_preview_options,
    reply_markup: checkedKeyboard(payload.reply_markup),
  };
}
