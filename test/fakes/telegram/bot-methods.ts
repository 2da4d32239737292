import type { BotCommand, BotCommandScope } from "grammy/types";
import { checkLength } from "./content.ts";
import { Malformed, Refusal } from "./refusal.ts";
import type { Methods, TelegramState } from "./state.ts";
import type { PollRequest } from "./updates.ts";

const DOWNLOAD_LIMIT = 20 * 1024 * 1024;

interface MenuPayload {
  commands: BotCommand[];
  scope?: BotCommandScope;
  language_code?: string;
}

interface WebhookPayload {
  url: string;
  secret_token?: string;
  allowed_updates?: string[];
  drop_pending_updates?: boolean;
}

const DEFAULT_SCOPE = { type: "default" } as const;

const menuKey = ({ scope = DEFAULT_SCOPE, language_code = "" }: MenuPayload): string =>
  JSON.stringify([scope, language_code]);

export function botMethods(state: TelegramState): Methods {
  const { updates } = state;
  return {
    getMe: () => state.me,
    getUpdates: (request: PollRequest, gone) => updates.poll(request, gone),
    setWebhook({ url, secret_token, allowed_updates, drop_pending_updates }: WebhookPayload) {
      // Plain HTTP stands in for HTTPS on this machine only.
      if (!/^(https:\/\/|http:\/\/127\.0\.0\.1:)/.test(url)) {
        throw new Refusal(400, "bad webhook: An HTTPS URL must be provided for webhook");
      }
      if (drop_pending_updates) updates.dropPending();
      updates.allowed = allowed_updates ?? updates.allowed;
      updates.setWebhook({ url, secret: secret_token });
      return true;
    },
    deleteWebhook({ drop_pending_updates }: WebhookPayload) {
      if (drop_pending_updates) updates.dropPending();
      updates.setWebhook(undefined);
      return true;
    },
    getWebhookInfo: () => ({
      url: updates.webhook?.url ?? "",
      has_custom_certificate: false,
      pending_update_count: updates.unconfirmed,
    }),

    setMyCommands(payload: MenuPayload) {
      const { commands, scope = DEFAULT_SCOPE, language_code: language } = payload;
      if (commands.length > 100) throw new Malformed("BOT_COMMANDS_TOO_MUCH");
      for (const { command, description } of commands) {
        if (!/^[a-z\d_]{1,32}$/.test(command)) throw new Malformed("BOT_COMMAND_INVALID");
        checkLength(description, 1, 256, "BOT_COMMAND_DESCRIPTION_INVALID");
      }
      if ("chat_id" in scope) state.reach(scope.chat_id);
      state.menus.set(menuKey(payload), { commands, scope, language });
      return true;
    },
    getMyCommands: (payload: MenuPayload) => state.menus.get(menuKey(payload))?.commands ?? [],
    deleteMyCommands(payload: MenuPayload) {
      state.menus.delete(menuKey(payload));
      return true;
    },
    setMyDescription({ description }: { description?: string }) {
      checkLength(description, 0, 512, "BOT_DESC_INVALID");
      return true;
    },
    setMyShortDescription({ short_description }: { short_description?: string }) {
      checkLength(short_description, 0, 120, "BOT_SHARETEXT_INVALID");
      return true;
    },
    setMyDefaultAdministratorRights: () => true,

    getFile({ file_id }: { file_id: string }) {
      const file = state.files.get(file_id);
      if (!file) throw new Refusal(400, "invalid file_id");
      if (file.size > DOWNLOAD_LIMIT) throw new Refusal(400, "file is too big");
      const file_path = `files/${file_id}`;
      return { file_id, file_unique_id: `unique-${file_id}`, file_size: file.size, file_path };
    },
  };
}
