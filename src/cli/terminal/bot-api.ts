import type { ApiClientOptions, RawApi } from "grammy";
import type { InlineKeyboardMarkup, Message } from "grammy/types";
import type { Translator } from "../../render/locales.ts";
import { defang, shorten } from "../../render/text.ts";
import { BOT, type Cast } from "./cast.ts";
import type { Screen } from "./screen.ts";
import type { Transcript } from "./transcript.ts";

type Methods = { [Name in keyof RawApi]?: (payload: Parameters<RawApi[Name]>[0]) => unknown };

interface Edit {
  readonly message_id?: number;
  readonly ephemeral_message_id?: number;
  readonly text?: string;
  readonly reply_markup?: InlineKeyboardMarkup;
}

export interface Stage {
  readonly cast: Cast;
  readonly transcript: Transcript;
  readonly screen: Screen;
  readonly t: Translator;
}

/** A method that gives this is answered as Telegram answers for a message that is gone. */
const GONE = Symbol("gone");

function methodsFor({ cast, transcript, screen, t }: Stage): Methods {
  const announce = (key: string, userId: number): void =>
    screen.note(t(key, { name: cast.byId(userId).first_name }));

  function edit({ message_id, ephemeral_message_id, text, reply_markup }: Edit): unknown {
    const message = transcript.find(ephemeral_message_id ?? message_id);
    if (!message) return GONE;
    const before = message.text;
    Object.assign(message, { text: text ?? before, reply_markup });
    screen.edited(message, before);
    return message;
  }

  function remove(id: number): void {
    const { from, text, caption } = transcript.remove(id) ?? {};
    if (!from || from.is_bot) return;
    const said = shorten(defang(text ?? caption ?? "…"), 60);
    screen.note(t("terminal-deleted", { name: from.first_name, text: said }));
  }

  return {
    sendMessage({ chat_id, text, reply_markup, reply_parameters, ...rest }) {
      const ephemeral = rest.ephemeral_message_parameters;
      const replied = transcript.find(reply_parameters?.message_id);
      const message = transcript.add(cast.chat(Number(chat_id)), BOT, {
        text,
        reply_markup: reply_markup as Message["reply_markup"],
        reply_to_message: replied && { ...replied, reply_to_message: undefined },
        receiver_user: ephemeral && cast.byId(ephemeral.receiver_user_id),
      });
      screen.sent(message);
      return message;
    },
    editMessageText: edit,
    editMessageReplyMarkup: edit,
    editEphemeralMessageText: edit,
    editEphemeralMessageReplyMarkup: edit,
    deleteMessage: ({ message_id }) => remove(message_id),
    deleteMessages: ({ message_ids }) => message_ids.forEach(remove),
    answerCallbackQuery: ({ text }) => (text ? screen.note(text) : undefined),
    answerInlineQuery({ results, button }) {
      if (button) screen.note(button.text);
      for (const result of results) {
        const content = "input_message_content" in result && result.input_message_content;
        if (content && "message_text" in content) screen.card(content.message_text);
      }
    },
    getChat: ({ chat_id }) => ({
      ...cast.chat(Number(chat_id)),
      permissions: { can_send_messages: true },
    }),
    getChatAdministrators: () => [cast.member(cast.owner.id), cast.member(BOT.id)],
    getChatMember: ({ user_id }) => cast.member(user_id),
    restrictChatMember: ({ user_id, permissions }) =>
      announce(permissions.can_send_messages ? "terminal-restored" : "terminal-muted", user_id),
    banChatMember({ user_id }) {
      cast.remove(user_id);
      announce("terminal-banned", user_id);
    },
    unbanChatMember: ({ user_id }) => announce("terminal-restored", user_id),
  };
}

/**
 * Takes the bot's calls to the screen instead of Telegram. It stands in for `fetch`, since a
 * conversation builds an API client of its own and would bypass a transformer.
 */
export function terminalClient(stage: Stage): ApiClientOptions {
  const methods = methodsFor(stage);
  async function answer(url: string, { body }: { body: string }): Promise<Response> {
    const method = methods[url.slice(url.lastIndexOf("/") + 1) as keyof RawApi];
    // The rest, such as drafts and "typing…", show nothing here.
    const result = method?.(JSON.parse(body)) ?? true;
    return Response.json(
      result === GONE
        ? { ok: false, error_code: 400, description: "Bad Request: message to edit not found" }
        : { ok: true, result },
    );
  }
  return { fetch: answer as ApiClientOptions["fetch"] };
}
