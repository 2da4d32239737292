import type { InlineQueryResult, Message } from "grammy/types";
import { Shown } from "./chat.ts";
import { checkedText, checkLength } from "./content.ts";
import { Malformed, Refusal } from "./refusal.ts";
import type { Methods, Query, TelegramState } from "./state.ts";

function contentOf(result: InlineQueryResult): Partial<Message> {
  const idBytes = Buffer.byteLength(result.id);
  if (idBytes < 1 || idBytes > 64) throw new Malformed("RESULT_ID_INVALID");
  if (result.type !== "article" || !("message_text" in result.input_message_content)) {
    throw new Malformed("only articles of text are faked");
  }
  if (!result.title) throw new Malformed("ARTICLE_TITLE_EMPTY");
  const { message_text: text, ...rest } = result.input_message_content;
  return checkedText({ text, ...rest, reply_markup: result.reply_markup });
}

/** The message that an inline or guest result becomes, in a chat that the bot cannot see. */
export function showResult(state: TelegramState, result: InlineQueryResult): Shown {
  const shown = new Shown({ message_id: 0, date: state.now(), ...contentOf(result) } as Message);
  shown.inlineId = `inline-${state.nextSerial()}`;
  state.inlineMessages.set(shown.inlineId, shown);
  return shown;
}

export function queryMethods(state: TelegramState): Methods {
  function answer(id: string, payload: object, fields: Partial<Query>): true {
    const query = state.queries.get(id);
    if (!query || query.answered) {
      throw new Refusal(
        400,
        "query is too old and response timeout expired or query ID is invalid",
      );
    }
    Object.assign(query, fields, { answered: true, answer: payload });
    return true;
  }

  return {
    answerCallbackQuery(payload: { callback_query_id: string; text?: string; show_alert?: true }) {
      checkLength(payload.text, 0, 200, "MESSAGE_TOO_LONG");
      const fields = { toast: payload.text, alert: payload.show_alert };
      return answer(payload.callback_query_id, payload, fields);
    },
    answerInlineQuery(payload: {
      inline_query_id: string;
      results: InlineQueryResult[];
      button?: { start_parameter?: string };
    }) {
      const { results, button } = payload;
      if (results.length > 50) throw new Malformed("RESULTS_TOO_MUCH");
      if (new Set(results.map(({ id }) => id)).size < results.length) {
        throw new Malformed("RESULT_ID_DUPLICATE");
      }
      if (!/^[\w-]{1,64}$/.test(button?.start_parameter ?? "none")) {
        throw new Malformed("START_PARAM_INVALID");
      }
      for (const result of results) contentOf(result);
      return answer(payload.inline_query_id, payload, { results });
    },
    answerGuestQuery(payload: { guest_query_id: string; result: InlineQueryResult }) {
      const shown = showResult(state, payload.result);
      answer(payload.guest_query_id, payload, { shown });
      return { inline_message_id: shown.inlineId };
    },
  };
}
