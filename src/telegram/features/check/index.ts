import { Composer } from "grammy";
import type { BotContext } from "../../context.ts";
import type { Feature, FeatureDeps } from "../../feature.ts";
import { checkCommand } from "./command.ts";
import { details } from "./details.ts";

/** /check, and [Details] under a verdict. */
export function checkFeature(deps: FeatureDeps): Feature {
  const composer = new Composer<BotContext>();
  composer.chatType("private").command("check", (ctx) => checkCommand(ctx, deps));
  composer.use(details(deps));
  return { composer, commands: [{ name: "check", menus: ["private"] }] };
}
