import type { InlineKeyboardButton, Message } from "grammy/types";
import { hasWords } from "../../../assistant/references.ts";
import type { SecondOpinion } from "../../../check/request.ts";
import { extractEntities } from "../../../entities/extract.ts";
import type { Assessment } from "../../../model/assessment.ts";
import { proseOf } from "../../../model/content.ts";
import type { Entity } from "../../../model/entity.ts";
import type { Call, Payer } from "../../../model/payer.ts";
import type { Translator } from "../../../render/locales.ts";
import { lines, type Text } from "../../../render/text.ts";
import type { BotContext } from "../../context.ts";
import type { FeatureDeps } from "../../feature.ts";
import { askedContent } from "../../verdicts/subject.ts";
import { ownContent, payerOf } from "../../verdicts/verdicts.ts";
import type { Converse } from "./converse.ts";
import type { Recall } from "./recall.ts";
import type { Turn } from "./turns.ts";
import { renderEarlier, renderTrouble } from "./view.ts";

export interface PrivateDeps extends Pick<FeatureDeps, "config" | "verdicts" | "checker"> {
  readonly isOn: boolean;
  readonly converse: Converse;
  readonly recall: Recall;
  readonly secondOpinion: SecondOpinion;
  reportButton(
    personId: number,
    entities: readonly Entity[],
    t: Translator,
  ): Promise<InlineKeyboardButton>;
}

/** Typed text: the full check first, then the assistant. `text` is without any command. */
export async function answerInPrivate(
  deps: PrivateDeps,
  ctx: BotContext,
  { message, text }: { message: Message; text: string },
  turn: Turn,
): Promise<void> {
  const { verdicts } = deps;
  const { t } = ctx;
  const personId = message.chat.id;
  const hints = { ...deps.config, region: ctx.region, language: t.language };
  const replied = message.reply_to_message;
  const quoted = (replied && proseOf(ownContent([replied]).pieces)) || undefined;

  if (!hasWords(text, hints)) return void (await verdicts.answer(ctx));
  const speaker = { personId, chatId: personId };
  // Text with an entity gets a verdict anyway, and is most often a message that was pasted.
  const isPasted = extractEntities(askedContent([message]).pieces, hints).entities.length > 0;

  /** The ordinary check. Of "is it safe, then?" it finds nothing, which must clear nothing. */
  async function withoutAnswer(trouble: Text): Promise<void> {
    const earlier = isPasted ? undefined : (await deps.recall(speaker, [])).earlier;
    await verdicts.answer(ctx, { footer: lines(trouble, renderEarlier(earlier, t)) });
  }
  if (!deps.isOn) return withoutAnswer(renderTrouble(undefined, t));

  const request = { secondOpinion: isPasted };
  const answered = await verdicts.answer(ctx, { onlyIfFound: true, request });
  if (!answered) return;
  const { check } = answered;

  // The check and the answer count as one of the person's messages, and each edit as another.
  const payer: Payer = check
    ? payerOf(check)
    : { kind: "person", id: personId, message: `update ${ctx.update.update_id}` };

  let later: Assessment | undefined;
  async function secondOpinion(call: Call) {
    const findings = await deps.secondOpinion(text, call);
    if (findings.some(({ severity }) => severity !== "info") && !turn.signal.aborted) {
      later = (await verdicts.answer(ctx, { request: { given: { findings } } }))?.assessment;
    }
    return { findings };
  }

  await deps.converse(
    {
      ...{ message, text, quoted, t, hints, checker: deps.checker },
      speaker,
      payer,
      verdict: check?.assessment,
      checkId: check?.id,
      secondOpinion: check ? undefined : secondOpinion,
      laterVerdict: () => later,
      reportButton: (entities) => deps.reportButton(personId, entities, t),
      instead: withoutAnswer,
    },
    turn,
  );
}
