import type { LinkPreviewOptions, MessageEntity } from "grammy/types";
import { type Text, withinLimit } from "../render/text.ts";

interface Formatting {
  entities: MessageEntity[];
  link_preview_options: LinkPreviewOptions;
}

/** The text and options of a send or an edit: `api.sendMessage(chatId, ...formatted(text))`. */
export function formatted<const Other extends object>(
  text: Text,
  other?: Other,
): [string, Formatting & Other] {
  const { text: body, entities } = withinLimit(text);
  const formatting = { entities, link_preview_options: { is_disabled: true } };
  return [body, Object.assign(formatting, other)];
}
