import type { BotContext } from "../../../context.ts";
import { unlessRefused } from "../refusals.ts";
import type { Group } from "../state/groups.ts";
import type { GroupDeps } from "../state/index.ts";
import { answer, personOf, refusePress, whisper } from "./answer.ts";

export interface Access {
  readonly group: Group;
  /** An anonymous admin's rights are unknown, so they must press a button to use this one. */
  readonly mayBan: boolean;
}

/** The group of a command or a press. */
export async function groupHere(
  ctx: BotContext,
  { groups }: GroupDeps,
): Promise<Group | undefined> {
  return ctx.chat && groups.meet(ctx.chat);
}

/**
 * Lets an admin through, as Telegram says right now, and turns anybody else away. Every admin's
 * command and every press starts here. `chatId` is for a button outside the group that it is about.
 */
export async function asAdmin(
  ctx: BotContext,
  deps: GroupDeps,
  chatId?: number,
): Promise<Access | undefined> {
  const group = await (chatId === undefined ? groupHere(ctx, deps) : deps.groups.get(chatId));
  if (!group) return ctx.callbackQuery && refusePress(ctx, "button-expired");
  const personId = personOf(ctx);
  if (personId === undefined)
    return ctx.senderChat?.id === group.id ? { group, mayBan: false } : undefined;

  const admin = await unlessRefused(deps.admins.confirm(group.id, personId));
  if (admin) return { group, mayBan: admin.mayBan };
  if (ctx.callbackQuery) return refusePress(ctx, "group-admins-only");
  // Never in public, or anyone could make the bot flood the group.
  await (ctx.chat?.type === "private" ? answer : whisper)(ctx, {
    text: ctx.t("group-admins-only"),
  });
  return undefined;
}
