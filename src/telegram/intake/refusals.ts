import { GrammyError } from "grammy";
import { ConfigError } from "../../config.ts";

const BAD_TOKEN = "BOT_TOKEN: Telegram does not accept it; copy the current one from @BotFather.";
const WEBHOOK_SET =
  "WEBHOOK_URL: this bot has a webhook, so it cannot poll. Set WEBHOOK_URL, or remove the " +
  "webhook by opening https://api.telegram.org/bot<BOT_TOKEN>/deleteWebhook.";
const POLLED_ELSEWHERE =
  "BOT_TOKEN: another program is receiving this bot's updates. Stop it, or give this one a " +
  "token of its own.";

/** Whether a poll was ended by another with the same token. */
export function isRivalPoll(error: unknown): boolean {
  return (
    error instanceof GrammyError && error.error_code === 409 && !/webhook/i.test(error.description)
  );
}

/** The operator's fix, when Telegram refused in a way that trying again cannot mend. */
export function refusalOf(error: unknown): ConfigError | undefined {
  if (!(error instanceof GrammyError)) return undefined;
  const { error_code: code, description, method } = error;
  if (code === 401 || code === 404) return new ConfigError([BAD_TOKEN]);
  if (code === 409) return new ConfigError([isRivalPoll(error) ? POLLED_ELSEWHERE : WEBHOOK_SET]);
  if (code === 400 && method === "setWebhook") {
    const fix = "use a public https:// address on port 443, 80, 88 or 8443";
    return new ConfigError([`WEBHOOK_URL: Telegram refused it (${description}); ${fix}.`]);
  }
  return undefined;
}
