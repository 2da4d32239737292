import { Composer } from "grammy";
import type { BotContext } from "../context.ts";
import type { Feature, FeatureDeps } from "../feature.ts";

const BARE_COMMAND = /^\/\w+(@\w+)?$/;

/** What no other feature took: any private message gets a verdict, and any button an answer. */
export function fallbackFeature({ verdicts }: FeatureDeps): Feature {
  const composer = new Composer<BotContext>();
  composer.chatType("private").on(["message", "edited_message"], async (ctx) => {
    const { text = "", forward_origin, pinned_message } = ctx.msg;
    if (pinned_message) return;
    if (forward_origin || !BARE_COMMAND.test(text)) {
      await verdicts.answer(ctx, { request: { secondOpinion: true } });
    } else if (ctx.message) {
      await ctx.reply(ctx.t("unknown-command"));
    }
  });
  composer.on("callback_query", (ctx) =>
    ctx.answerCallbackQuery({ text: ctx.t("button-expired"), show_alert: true }),
  );
  return { composer };
}
