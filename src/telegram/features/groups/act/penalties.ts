import type { Api } from "grammy";
import type { ChatPermissions } from "grammy/types";
import type { Penalty } from "../../../../model/incident.ts";
import type { PostRef } from "../../../../model/post.ts";
import { type Clock, DAY, SECOND } from "../../../../model/time.ts";
import { unlessRefused } from "../refusals.ts";

const MUTE_FOR = DAY;

/** Telegram lifts a restriction when every permission is given. The group's own limits stay. */
const EVERY_PERMISSION: Required<ChatPermissions> = {
  can_send_messages: true,
  can_send_audios: true,
  can_send_documents: true,
  can_send_photos: true,
  can_send_videos: true,
  can_send_video_notes: true,
  can_send_voice_notes: true,
  can_send_polls: true,
  can_send_other_messages: true,
  can_add_web_page_previews: true,
  can_react_to_messages: true,
  can_change_info: true,
  can_invite_users: true,
  can_edit_tag: true,
  can_pin_messages: true,
  can_manage_topics: true,
};

/** Both reject when Telegram cannot be reached. A channel cannot be muted, so it is barred. */
export interface Penalties {
  /** `needless`: the sender is already under this penalty or a worse one. */
  impose(post: PostRef, penalty: Penalty): Promise<"imposed" | "needless" | "refused">;
  /** Whether Telegram agreed. */
  lift(post: PostRef, penalty: Penalty): Promise<boolean>;
}

export function createPenalties(api: Api, clock: Clock): Penalties {
  async function penaltyOf(chatId: number, id: number): Promise<Penalty | undefined> {
    const member = await unlessRefused(api.getChatMember(chatId, id));
    if (member?.status === "kicked") return "ban";
    return member?.status === "restricted" && !member.can_send_messages ? "mute" : undefined;
  }

  function restrict(chatId: number, id: number, penalty: Penalty): Promise<true> {
    if (id < 0) return api.banChatSenderChat(chatId, id);
    if (penalty === "ban") return api.banChatMember(chatId, id);
    const until_date = Math.round((clock() + MUTE_FOR) / SECOND);
    return api.restrictChatMember(chatId, id, { can_send_messages: false }, { until_date });
  }

  async function release(chatId: number, id: number, penalty: Penalty): Promise<true> {
    if (id < 0) return api.unbanChatSenderChat(chatId, id);
    if (penalty === "ban") return api.unbanChatMember(chatId, id, { only_if_banned: true });
    // Unmuting would also undo a ban that an admin has imposed since.
    const muted = (await penaltyOf(chatId, id)) === "mute";
    return muted ? api.restrictChatMember(chatId, id, EVERY_PERMISSION) : true;
  }

  return {
    async impose({ chatId, sender: { id } }, penalty) {
      // A mute would replace an admin's ban, or shorten their longer mute.
      const current = id > 0 ? await penaltyOf(chatId, id) : undefined;
      if (current === "ban" || current === penalty) return "needless";
      return (await unlessRefused(restrict(chatId, id, penalty))) ? "imposed" : "refused";
    },
    lift: async ({ chatId, sender }, penalty) =>
      (await unlessRefused(release(chatId, sender.id, penalty))) ?? false,
  };
}
