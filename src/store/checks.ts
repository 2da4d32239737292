import type { Assessment } from "../model/assessment.ts";
import type { Attachment } from "../model/content.ts";

/** A verdict that was given in a private chat, kept for its buttons. It holds no message text. */
export interface StoredCheck {
  /** Short enough for callback data, and the same when an update is replayed or a message edited. */
  readonly id: string;
  /** Also the id of their private chat. */
  readonly personId: number;
  /** The bot's reply. */
  readonly replyId: number;
  readonly assessment: Assessment;
  readonly attachments: readonly Attachment[];
  readonly forwarded: boolean;
  readonly createdAt: number;
}
