import type { Message, MessageEntity } from "grammy/types";
import type { FakeTelegram } from "../fakes/telegram.ts";

/** Text, or any fields of a message. */
export type Draft = string | Partial<Message>;

const MARKED_BY_TELEGRAM = [
  ["bot_command", /(?<=^|\s)\/\w+(@\w+)?/g],
  ["mention", /(?<=^|\s)@\w{4,}/g],
  ["url", /https?:\/\/\S*[^\s.,!?)]/g],
] as const;

function entitiesIn(text = ""): MessageEntity[] | undefined {
  const entities = MARKED_BY_TELEGRAM.flatMap(([type, pattern]) =>
    [...text.matchAll(pattern)].map((hit) => ({ type, offset: hit.index, length: hit[0].length })),
  );
  return entities.length > 0 ? entities.sort((a, b) => a.offset - b.offset) : undefined;
}

/** Marks commands, mentions and links as Telegram would, unless the draft has its own entities. */
export function fieldsOf(draft: Draft): Partial<Message> {
  const fields = typeof draft === "string" ? { text: draft } : draft;
  return {
    entities: entitiesIn(fields.text),
    caption_entities: entitiesIn(fields.caption),
    ...fields,
  };
}

const PICTURE = { width: 640, height: 480 };
const USUAL_FIELDS = {
  photo: PICTURE,
  sticker: { ...PICTURE, type: "regular", is_animated: false, is_video: false },
  voice: { duration: 3, mime_type: "audio/ogg" },
  audio: { duration: 3 },
  video: { ...PICTURE, duration: 3, mime_type: "video/mp4" },
  video_note: { length: 240, duration: 3 },
  animation: { ...PICTURE, duration: 3, mime_type: "video/mp4" },
  document: {},
} as const;

export type MediaKind = keyof typeof USUAL_FIELDS;

/** A caption, and any fields of the file, such as `file_name`, `mime_type` or a false `file_size`. */
export type MediaOptions = { caption?: string; file_size?: number } & Record<string, unknown>;

export function mediaDraft(
  telegram: FakeTelegram,
  kind: MediaKind,
  bytes: Uint8Array,
  { caption, ...fields }: MediaOptions,
): Partial<Message> {
  const file = { ...USUAL_FIELDS[kind], ...telegram.addFile(bytes, fields.file_size), ...fields };
  return {
    caption,
    [kind]: kind === "photo" ? [file] : file,
    ...(kind === "animation" && { document: file }),
  };
}
