import { extname } from "node:path";
import type { Message, MessageEntity } from "grammy/types";
import type { Translator } from "../../render/locales.ts";
import { MESSAGE_LIMIT } from "../../render/text.ts";
import { UsageError } from "../failures.ts";
import { localAttachment } from "../local-files.ts";

const FILE = /^:file\s+(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)$/s;
const VOICE_NOTES = [".ogg", ".oga", ".opus"];

/** The commands and mentions that Telegram would mark. */
function entitiesOf(text: string): MessageEntity[] {
  return [...text.matchAll(/^\/\w+(?:@\w+)?(?!\S)|(?<!\S)@\w{4,}/g)].map(({ 0: word, index }) => ({
    type: word.startsWith("/") ? "bot_command" : "mention",
    offset: index,
    length: word.length,
  }));
}

async function withFile(path: string, caption: string, t: Translator): Promise<Partial<Message>> {
  const file = await localAttachment(path);
  if (!file) throw new UsageError(t("terminal-no-file", { path }));
  const stored = { file_id: file.fileId, file_unique_id: file.uniqueId, file_size: file.size };
  const media = VOICE_NOTES.includes(extname(path).toLowerCase())
    ? { voice: { ...stored, duration: 0 } }
    : { document: { ...stored, file_name: file.name } };
  return caption ? { ...media, caption, caption_entities: entitiesOf(caption) } : media;
}

/** The fields of the message that a typed line stands for: a text, or `:file PATH [CAPTION]`. */
export async function compose(line: string, t: Translator): Promise<Partial<Message>> {
  if (line === "" || line === ":file") throw new UsageError(t("terminal-needs-text"));
  if (line.length > MESSAGE_LIMIT) {
    throw new UsageError(t("terminal-too-long", { limit: MESSAGE_LIMIT }));
  }
  const [, doubleQuoted, singleQuoted, bare, caption = ""] = FILE.exec(line) ?? [];
  const path = doubleQuoted ?? singleQuoted ?? bare;
  return path ? withFile(path, caption, t) : { text: line, entities: entitiesOf(line) };
}
