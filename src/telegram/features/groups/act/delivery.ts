import type { InlineKeyboardMarkup } from "grammy/types";
import type { Translator } from "../../../../render/locales.ts";
import type { Text } from "../../../../render/text.ts";
import { formatted } from "../../../send.ts";
import { isRefusal, movedTo, unlessRefused } from "../refusals.ts";
import type { Group } from "../state/groups.ts";
import type { GroupDeps } from "../state/index.ts";

/** A list this recent also serves a raid's alerts, without a call for each. */
const ADMINS_AS_OF = 2000;
const MOST_WHISPERS = 20;

/** A message in the language of whoever reads it. */
export type Card = (t: Translator) => { text: Text; keyboard?: InlineKeyboardMarkup | undefined };

/** Rejects only when nobody got it and trying again could help. */
export type TellAdmins = (group: Group, card: Card, topicId?: number) => Promise<void>;

/** Whether alerts have anywhere to go. Only a bot that is an admin may whisper unasked. */
export async function canReachAdmins(
  { admins, groupStore, me }: GroupDeps,
  group: Group,
): Promise<boolean> {
  const readers = [me.id, ...(await groupStore.subscribers(group.id))];
  return (
    group.settings.logChat !== undefined ||
    (await admins.of(group.id)).some(({ id }) => readers.includes(id))
  );
}

/** Writes to the log chat and the admins who asked. If that reaches nobody, whispers in the group. */
export function createDelivery(deps: GroupDeps): TellAdmins {
  const { api, admins, groups, groupStore } = deps;

  async function send(chatId: number, content: ReturnType<Card>, more?: object): Promise<true> {
    const options = { ...more, reply_markup: content.keyboard };
    await api.sendMessage(chatId, ...formatted(content.text, options));
    return true;
  }

  async function toLogChat({ id, settings: { logChat }, t }: Group, card: Card): Promise<boolean> {
    if (!logChat) return false;
    try {
      return await send(logChat.id, card(t));
    } catch (error) {
      const to = movedTo(error);
      if (to === undefined) throw error;
      await groups.configure(id, { logChat: { ...logChat, id: to } });
      return send(to, card(t));
    }
  }

  /** Whether anybody got it. */
  async function anyOf(sends: readonly Promise<boolean>[]): Promise<boolean> {
    const results = await Promise.allSettled(sends);
    if (results.some((result) => result.status === "fulfilled" && result.value)) return true;
    for (const result of results) {
      if (result.status === "rejected" && !isRefusal(result.reason)) throw result.reason;
    }
    return false;
  }

  return async (group, card, topicId) => {
    const all = (await unlessRefused(admins.of(group.id, ADMINS_AS_OF))) ?? [];
    const people = all.filter(({ isBot }) => !isBot).map(({ id }) => id);
    const subscribers = (await groupStore.subscribers(group.id)).filter((id) =>
      people.includes(id),
    );
    const inPrivate = subscribers.map(async (id) => send(id, card(await deps.translatorFor(id))));
    if (await anyOf([toLogChat(group, card), ...inPrivate])) return;

    const whispers = people.slice(0, MOST_WHISPERS).map((receiver_user_id) =>
      send(group.id, card(group.t), {
        message_thread_id: topicId,
        ephemeral_message_parameters: { receiver_user_id },
      }),
    );
    if (!(await anyOf(whispers))) deps.log.info({ chatId: group.id }, "no admin could be alerted");
  };
}
