import type { Api } from "grammy";
import type { BotCommandScope, LanguageCode } from "grammy/types";
import { DEFAULT_LANGUAGE } from "../render/locales.ts";
import type { Services } from "../services.ts";
import type { Command } from "./feature.ts";

type Menu = Command["menus"][number];

/** Telegram shows only the narrowest scope that applies, so each repeats the wider one. */
function scopes(owners: readonly number[]): [BotCommandScope, Menu[]][] {
  return [
    [{ type: "all_private_chats" }, ["private"]],
    [{ type: "all_group_chats" }, ["members"]],
    [{ type: "all_chat_administrators" }, ["members", "admins"]],
    ...owners.map((chat_id): [BotCommandScope, Menu[]] => [
      { type: "chat", chat_id },
      ["private", "owners"],
    ]),
  ];
}

/** Tells Telegram the command menus, in every language. The bot works without them. */
export async function publishMenus(
  api: Api,
  commands: readonly Command[],
  { locales, config, log }: Services,
): Promise<void> {
  const calls = locales.languages.flatMap((language) => {
    const t = locales.translator(language);
    const language_code = language === DEFAULT_LANGUAGE ? undefined : (language as LanguageCode);
    return scopes(config.access.owners).map(([scope, menus]) => {
      const shown = commands.filter((command) => command.menus.some((m) => menus.includes(m)));
      const entries = [...new Map(shown.map((command) => [command.name, command])).values()].map(
        ({ name, ephemeral }) => ({
          command: name,
          description: t(`command-${name}`),
          ...(ephemeral && menus.includes("members") && { is_ephemeral: true }),
        }),
      );
      return api.setMyCommands(entries, { scope, language_code });
    });
  });
  const failed = (await Promise.allSettled(calls)).find((result) => result.status === "rejected");
  if (failed) log.warn({ err: failed.reason }, "a command menu could not be set");
}
