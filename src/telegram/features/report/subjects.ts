import type { Message } from "grammy/types";
import { extractEntities, type RegionHints } from "../../../entities/extract.ts";
import { parseEntity } from "../../../entities/parse.ts";
import { maskSecrets } from "../../../entities/secrets.ts";
import type { Assessment } from "../../../model/assessment.ts";
import type { Content } from "../../../model/content.ts";
import { ENTITY_TYPES, type Entity } from "../../../model/entity.ts";
import { compareVerdicts } from "../../../model/verdict.ts";
import type { BotContext } from "../../context.ts";
import type { FeatureDeps } from "../../feature.ts";
import { ownContent } from "../../verdicts/verdicts.ts";

/** More than a company's name is a story, not a value. */
const LONGEST_TYPED = 120;
/** A bare number can be a phone, an account or an identity number. */
const BARE_NUMBER = /^\d[\d .-]*$/;

/** What somebody may mean to report. */
export interface Subjects {
  readonly entities: readonly Entity[];
  /** A value of no clear type. */
  readonly unclear?: string | undefined;
  readonly hadSecret?: boolean;
}

export function hintsOf(ctx: BotContext, { config }: FeatureDeps): RegionHints {
  return { region: ctx.region, language: ctx.t.language, defaultRegion: config.defaultRegion };
}

/** The entities of a check, worst first. */
export function subjectsOfCheck({ entities }: Assessment): Subjects {
  const sorted = entities.toSorted((a, b) => compareVerdicts(a.verdict, b.verdict));
  return { entities: sorted.map((result) => result.entity) };
}

/** Reads pictures and PDFs as a check does, but pays for nothing. */
async function readFiles(ctx: BotContext, deps: FeatureDeps, content: Content): Promise<Subjects> {
  const assessment = await deps.checker.check({
    ...hintsOf(ctx, deps),
    content,
    payer: { kind: "background" },
    loadFile: deps.loadFile,
    media: { read: true, detect: false },
    firstPass: async (entities) => entities.map(() => ({ ok: false, why: "cancelled" })),
    secondPass: "none",
  });
  return subjectsOfCheck(assessment);
}

async function readContent(
  ctx: BotContext,
  deps: FeatureDeps,
  content: Content,
): Promise<Subjects> {
  if (content.attachments.length > 0) return readFiles(ctx, deps, content);
  const { entities, needRegion, secrets } = extractEntities(content.pieces, hintsOf(ctx, deps));
  return { entities, unclear: needRegion[0], hadSecret: secrets.length > 0 };
}

/** What a message holds that was forwarded or replied to. */
export function subjectsOfMessage(
  ctx: BotContext,
  deps: FeatureDeps,
  message: Message,
): Promise<Subjects> {
  return readContent(ctx, deps, ownContent([message]));
}

/** What a person typed in `message`: a value, `TYPE VALUE`, or any text with entities in it. */
export async function subjectsOfText(
  ctx: BotContext,
  deps: FeatureDeps,
  message: Message,
  text: string,
): Promise<Subjects> {
  const [, word = "", value = ""] = /^(\S+)\s+(.+)$/.exec(text) ?? [];
  const type = ENTITY_TYPES.find((each) => each === word.toLowerCase());
  const stated = type && parseEntity(type, value, hintsOf(ctx, deps));
  if (stated) return { entities: [stated] };

  const content = ownContent([message]);
  const pieces = content.pieces.map((piece) =>
    piece.place === "text" ? { ...piece, text } : piece,
  );
  const found = await readContent(ctx, deps, { ...content, pieces });
  const isValue = text.length <= LONGEST_TYPED && !text.includes("\n");
  if (!isValue || maskSecrets(text) !== text) return found;
  if (BARE_NUMBER.test(text)) return { entities: [], unclear: text };
  return { ...found, unclear: found.unclear ?? text };
}
