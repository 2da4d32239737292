import type { Api } from "grammy";
import type { BotCommandScope, LanguageCode } from "grammy/types";
import { DEFAULT_LANGUAGE, type Locales } from "../render/locales.ts";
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

/** Tells Telegram the command menus, in every language. Returns the errors, for the log. */
export async function publishMenus(
  api: Api,
  commands: readonly Command[],
  locales: Locales,
  owners: readonly number[],
): Promise<unknown[]> {
  const calls = locales.languages.flatMap((language) => {
    const t = locales.translator(language);
    const language_code = language === DEFAULT_LANGUAGE ? undefined : (language as LanguageCode);
    return scopes(owners).map(([scope, menus]) => {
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
  const results = await Promise.allSettled(calls);
  return results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
}
