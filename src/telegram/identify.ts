import type { Api } from "grammy";
import type { UserFromGetMe } from "grammy/types";
import type { Log } from "../model/log.ts";
import { SECOND } from "../model/time.ts";
import { refusalOf } from "./intake/refusals.ts";
import { type Pacing, pause } from "./pacing.ts";

const LONGEST_PAUSE = 15 * SECOND;

/** Asks Telegram who the bot is, until it answers. `bot.init` would wait in silence. */
export async function identify(api: Api, log: Log, pacing: Pacing): Promise<UserFromGetMe> {
  for (let failures = 0; ; failures++) {
    try {
      return await api.getMe();
    } catch (err) {
      const refusal = refusalOf(err);
      if (refusal) throw refusal;
      if (failures === 0) {
        log.error({ err }, "Telegram does not answer; check the network and TELEGRAM_API_ROOT");
      }
      await pause(Math.min(SECOND * 2 ** failures, LONGEST_PAUSE) * pacing.pauseScale);
    }
  }
}
