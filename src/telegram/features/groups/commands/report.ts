import { Composer } from "grammy";
import type { EntityResult } from "../../../../model/assessment.ts";
import type { Decision } from "../../../../model/incident.ts";
import { compareVerdicts, isBad } from "../../../../model/verdict.ts";
import { isOnlyLabel, textOf } from "../../../../moderation/post.ts";
import { isWellKnown } from "../../../../signals/sites.ts";
import type { BotContext } from "../../../context.ts";
import { repliedTo } from "../../../read/message.ts";
import { ownContent } from "../../../verdicts/verdicts.ts";
import type { Enforcer } from "../act/enforcer.ts";
import { refOf, senderOf, standingOf } from "../scan/posts.ts";
import { scopeOf } from "../scan/scope.ts";
import type { GroupDeps } from "../state/index.ts";
import { answer, hideCommand, whisper } from "./answer.ts";
import type { Admit } from "./asking.ts";

/** One tap blocks all that is shown, so a channel that was only forwarded from is left out. */
function isToBlock({ entity, verdict }: EntityResult): boolean {
  return isBad(verdict) || !(isOnlyLabel(entity) || isWellKnown(entity));
}

/** /report as a reply. It alerts the admins, and removes nothing until one of them confirms. */
export function report(deps: GroupDeps, admit: Admit, enforcer: Enforcer): Composer<BotContext> {
  const composer = new Composer<BotContext>();
  composer.command("report", async (ctx) => {
    const asking = await admit(ctx);
    if (!asking) return;
    const { group, t } = asking;
    const replied = repliedTo(ctx.msg);
    if (!replied || replied.from?.id === ctx.me.id) {
      await answer(ctx, { text: t("group-report-usage") });
      return;
    }
    await hideCommand(ctx);
    await whisper(ctx, { text: t("group-report-thanks") });

    const member = await deps.members.see(group.id, senderOf(replied).id);
    const ref = refOf(replied, await standingOf(deps, replied, member));
    const content = ownContent([replied]);
    const { skip } = await scopeOf(deps, group);
    const media = { read: true, detect: content.attachments.some(({ kind }) => kind === "voice") };
    const { entities, findings } = await asking.check({ content, skip, media, secondPass: "none" });
    const decision: Decision = {
      action: "alert",
      cause: "report",
      strike: false,
      entities: entities.filter(isToBlock).sort((a, b) => compareVerdicts(a.verdict, b.verdict)),
      findings: findings.filter(({ severity }) => severity !== "info"),
    };
    await enforcer.enforce(group, { ref, text: textOf(content), punishable: false }, decision);
  });
  return composer;
}
