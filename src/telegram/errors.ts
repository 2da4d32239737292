import { GrammyError, type Transformer } from "grammy";

const UNCHANGED = /message is not modified/i;
/** A button press or a query that was answered too late, or twice, as after a restart. */
const STALE_QUERY = /query is too old|query ID is invalid/i;

function refusedWith(error: unknown, words: RegExp): boolean {
  return error instanceof GrammyError && error.error_code === 400 && words.test(error.description);
}

/** The person blocked the bot, or it is no longer in the chat. Trying again will not help. */
export function isShutOut(error: unknown): boolean {
  return (
    (error instanceof GrammyError && error.error_code === 403) ||
    refusedWith(error, /chat not found/i)
  );
}

export function isGone(error: unknown): boolean {
  return refusedWith(error, /message (to edit not found|can't be edited)|MESSAGE_ID_INVALID/i);
}

/** An update can be handled twice, and repeating an edit or a toast must not fail it. */
export const forgiveRepeats: Transformer = async (previous, method, payload, signal) => {
  const answer = await previous(method, payload, signal);
  if (answer.ok) return answer;
  const harmless = /^answer(Callback|Inline)Query$/.test(method) ? STALE_QUERY : UNCHANGED;
  // Each method that can fail this way may answer `true`.
  return harmless.test(answer.description) ? ({ ok: true, result: true } as never) : answer;
};
