import { GrammyError } from "grammy";

/** Telegram understood and said no, so asking again will not help. Anything else may pass. */
export function isRefusal(error: unknown): error is GrammyError {
  return error instanceof GrammyError && (error.error_code === 400 || error.error_code === 403);
}

/** A call's result, or nothing if Telegram refused it. An outage still rejects. */
export async function unlessRefused<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** The id of the supergroup that a chat has become, if that is why a call failed. */
export function movedTo(error: unknown): number | undefined {
  return isRefusal(error) ? error.parameters.migrate_to_chat_id : undefined;
}
