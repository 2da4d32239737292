import type { CommandContext } from "grammy";
import { parseEntity } from "../../../entities/parse.ts";
import { type Content, mergeContents, textContent } from "../../../model/content.ts";
import { ENTITY_TYPES, type EntityType } from "../../../model/entity.ts";
import { quoted } from "../../../render/text.ts";
import type { BotContext } from "../../context.ts";
import type { FeatureDeps } from "../../feature.ts";
import { formatted } from "../../send.ts";
import { ownContent } from "../../verdicts/verdicts.ts";

/** The service's narrower names are looked up under their base type. */
const SUBTYPES = /^(telegram)_(?:user|group|bot)$|^(facebook)_(?:profile|page)$/;

function statedType(word: string): EntityType | undefined {
  const name = word.toLowerCase().replace(SUBTYPES, "$1$2");
  return ENTITY_TYPES.find((type) => type === name);
}

/** The command's message without the command, so that its hidden links still count. */
function argumentContent(ctx: CommandContext<BotContext>): Content {
  const content = ownContent([ctx.msg]);
  const pieces = content.pieces.map((piece) =>
    piece.place === "text" ? { ...piece, text: ctx.match } : piece,
  );
  return { ...content, pieces };
}

/** `/check TEXT`, `/check TYPE VALUE`, or `/check` as a reply. */
export async function checkCommand(
  ctx: CommandContext<BotContext>,
  { verdicts, config }: FeatureDeps,
): Promise<void> {
  const [, word = "", value = ""] = /^(\S+)\s+(.+)$/.exec(ctx.match.trim()) ?? [];
  const type = statedType(word);
  const replied = ctx.msg.reply_to_message;

  if (type) {
    const hints = { ...config, region: ctx.region, language: ctx.t.language };
    const entity = parseEntity(type, value, hints);
    if (entity) {
      const entities = [{ ...entity, sightings: [{ place: "text" }] } as const];
      await verdicts.answer(ctx, { content: mergeContents([]), request: { given: { entities } } });
      return;
    }
    // It may be a national number, or a sentence that only starts like a type ("email me at ...").
    const answered = await verdicts.answer(ctx, { content: textContent(value), onlyIfFound: true });
    if (answered && !answered.check) {
      await ctx.reply(...formatted(ctx.t.rich("check-bad-value", { type, value: quoted(value) })));
    }
  } else if (ctx.match.trim() !== "" || ctx.msg.external_reply) {
    await verdicts.answer(ctx, { content: argumentContent(ctx), request: { secondOpinion: true } });
  } else if (replied) {
    const content = ownContent([replied]);
    await verdicts.answer(ctx, { content, replyTo: replied, request: { secondOpinion: true } });
  } else {
    await ctx.reply(...formatted(ctx.t.rich("check-usage", { types: ENTITY_TYPES.join(", ") })));
  }
}
