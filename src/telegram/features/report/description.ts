import type { User } from "grammy/types";
import type { RegionHints } from "../../../entities/extract.ts";
import { replaceEntities } from "../../../entities/replace.ts";
import { maskSecrets } from "../../../entities/secrets.ts";
import { isLink } from "../../../model/entity.ts";

/** Long enough to be a phone, an account or an identity number. Round sums are none of those. */
const LONG_NUMBER = /(?<!\d)\d(?:[ ().-]{0,2}\d){8,}/g;
const SUM_OR_DATE = /0[ .]?00$|^(?:\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-]\d{4})(?: \d{1,2})?$/;

function withoutAccents(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").replace(/đ/gi, "d");
}

/** Matches each word of a person's Telegram name, their handle and their id. */
function identityOf({ id, first_name, last_name = "", username }: User): RegExp {
  const words = `${first_name} ${last_name}`.normalize().match(/[\p{L}\p{M}\d]{2,}/gu) ?? [];
  const names = [...words, ...words.map(withoutAccents), username ?? [], String(id)].flat();
  // Two letters are too often a word ("an", "do"), so they count only beside the rest of the name.
  const alone = names.filter((name) => name.length > 2 || words.length === 1).join("|");
  const any = `(?:${names.join("|")})`;
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${any}(?: ${any})+|${alone})(?![\p{L}\d])`, "giu");
}

/**
 * A reporter's words without secrets or anything that could identify them. Any number, wallet or
 * address may be their own, so only links stay; the scammer's are reported as entities instead.
 */
export function cleanDescription(text: string, reporter: User, hints: RegionHints): string {
  const visible = text.normalize().replace(/\p{Cf}/gu, "");
  const impersonal = replaceEntities(visible, hints, (entity) =>
    isLink(entity) ? entity.value.replace(/\?.*/, "") : `[${entity.type.replace("_", " ")}]`,
  );
  return maskSecrets(impersonal)
    .replace(identityOf(reporter), "[name]")
    .replace(LONG_NUMBER, (number) => (SUM_OR_DATE.test(number) ? number : "[number]"))
    .trim();
}
