import { type Bot, BotError, Composer, type Context, type MiddlewareFn } from "grammy";
import type { FileLoader } from "../check/request.ts";
import type { Services } from "../services.ts";
import {
  ignoreForwardedCommands,
  inGroup,
  isAddressed,
  personalise,
  takeTurns,
} from "./addressed.ts";
import type { BotContext } from "./context.ts";
import { forgiveRepeats, isShutOut } from "./errors.ts";
import type { Feature } from "./feature.ts";
import { createFeatures } from "./features/index.ts";
import { createVerdicts } from "./verdicts/verdicts.ts";

/** Gives an initialised bot its behaviour. This is the whole order in which an update is handled. */
export function equipBot(bot: Bot<BotContext>, services: Services, loadFile: FileLoader): Feature[] {
  const { api, botInfo: me } = bot;
  api.config.use(forgiveRepeats);
  const verdicts = createVerdicts({ ...services, api, loadFile });
  const features = createFeatures({ ...services, api, me, verdicts, loadFile });

  const watchers = new Composer<Context>(...features.flatMap((feature) => feature.watch ?? []));
  const addressed = new Composer<BotContext>(
    endWhenShutOut,
    ignoreForwardedCommands,
    takeTurns(),
    personalise(services.people, services.locales),
    ...features.map((feature) => feature.composer),
  );
  bot.use(only(inGroup, watchers), only(isAddressed, addressed));
  return features;
}

/** As `Composer.filter`, without the promises that it spends on every update of a busy group. */
function only<C extends Context>(test: (ctx: C) => boolean, part: Composer<C>): MiddlewareFn<C> {
  const run = part.middleware();
  return (ctx, next) => (test(ctx) ? run(ctx, next) : next());
}

/** Nobody is left to answer, so handling the update again would be pointless. */
const endWhenShutOut: MiddlewareFn<Context> = async (_ctx, next) => {
  try {
    await next();
  } catch (error) {
    if (!isShutOut(error instanceof BotError ? error.error : error)) throw error;
  }
};
