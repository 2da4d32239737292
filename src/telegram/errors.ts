import { GrammyError } from "grammy";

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

export function isUnchanged(error: unknown): boolean {
  return refusedWith(error, /message is not modified/i);
}

export function isGone(error: unknown): boolean {
  return refusedWith(error, /message (to edit not found|can't be edited)|MESSAGE_ID_INVALID/i);
}

/** A button press or an inline query that was answered too late, as after a restart. */
export function isStaleQuery(error: unknown): boolean {
  return refusedWith(error, /query is too old|query ID is invalid/i);
}
