import type { Message } from "grammy/types";
import type { Checks, StoredCheck } from "../../../store/checks.ts";

/** The data of the [Report] button under a verdict. */
export const UNDER_VERDICT = /^report:check:([\w-]{1,24})$/;

/** The check that a reply points at: by the message that was checked, or by its verdict. */
export async function checkRepliedTo(
  checks: Checks,
  personId: number,
  replied: Message,
): Promise<StoredCheck | undefined> {
  const [id] = (replied.reply_markup?.inline_keyboard.flat() ?? []).flatMap((button) =>
    "callback_data" in button ? (UNDER_VERDICT.exec(button.callback_data)?.[1] ?? []) : [],
  );
  const check = await (id ? checks.get(id) : checks.answering(personId, [`${replied.message_id}`]));
  return check?.personId === personId ? check : undefined;
}
