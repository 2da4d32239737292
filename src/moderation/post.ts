import type { Content, Place } from "../model/content.ts";
import type { Standing } from "./standing.ts";

/** A person, or the channel in whose name they post. Channels and groups have negative ids. */
export interface Account {
  readonly id: number;
  readonly name?: string | undefined;
  readonly username?: string | undefined;
}

/** Where something was posted, and by whom. */
export interface PostRef {
  readonly chatId: number;
  /** Absent for the profile of someone who joins. */
  readonly messageId?: number | undefined;
  readonly topicId?: number | undefined;
  readonly albumId?: string | undefined;
  readonly sender: Account;
  readonly standing: Standing;
  /** Who summoned the sender, when that is a guest bot. */
  readonly caller?: Account | undefined;
}

export interface Post extends PostRef {
  readonly content: Content;
  /** Whether it can earn a strike. Asking the bot about a link cannot, nor can an old post. */
  readonly punishable: boolean;
}

/** The same for all edits of a message and all items of an album, which share one incident. */
export function postKey({ albumId, messageId, sender }: PostRef): string {
  if (albumId !== undefined) return `album ${albumId}`;
  return messageId === undefined ? `profile ${sender.id}` : `message ${messageId}`;
}

const LABELS: ReadonlySet<Place> = new Set(["sender_name", "via_bot", "forward_origin"]);

/** What the sender put in the message, hidden links included: the evidence, and what undo restores. */
export function textOf({ pieces }: Content): string {
  return pieces
    .filter((piece) => piece.borrowed !== "this_chat" && !LABELS.has(piece.place))
    .map((piece) => piece.text)
    .join("\n");
}
