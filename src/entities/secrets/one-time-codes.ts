import { matchesOf, type Span, spanOf, textBefore } from "../match.ts";
import { isAmount, labelBefore } from "../numbers/context.ts";

const CODE =
  /(?<![\p{L}\d+]|\d[ .,/-])(?:\d{3}[ -]\d{3}|\d(?:[ -]\d){3,7}|\d\d(?:[ -]\d\d){2}|\d{3,8}|(?=[A-Z]{0,7}\d)[A-Z\d]{5,8})(?![\p{L}\d]|[ .,/:-]\d)/gu;

const NAME = [
  String.raw`\b(?:otp|2fa|passcode|pin|cv[vc]2?|one[- ]time (?:code|password|pin))\b`,
  String.raw`\b(?:verification|verify|security|log-?in|sign-?in|confirmation|authentication|authori[sz]ation|access|activation|sms|reset|telegram|whatsapp|digit) code\b`,
  "m[ãa] (?:x[áa]c (?:th[ựu]c|nh[ậa]n|minh)|b[ảa]o m[ậa]t|[đd][ăa]ng nh[ậa]p|k[íi]ch ho[ạa]t)",
  "код (?:подтверждения|для входа|из смс|из sms|безопасности|авторизации|доступа)",
  "(?:проверочный|одноразовый|смс|sms|пин)[ -](?:код|пароль)",
].join("|");
const LINKING = String.raw`(?:\s(?:is|was|là|la|это)|[:=-])`;

/** "OTP 123456" and "the login code for your account is 123456". */
const NAMED_BEFORE = new RegExp(
  `(?:${NAME})(?:[^.!?\\n]{0,60}${LINKING})?[\\s:"'(]{0,4}(?:G-)?$`,
  "i",
);
/** Six digits need only stand in the same sentence: "the OTP they sent me, 123456". */
const NAMED_NEARBY = new RegExp(`(?:${NAME})[^.!?\\n\\d]{0,40}$`, "i");
/** "123456 is your Google code" and "use 123456 to log in". */
const NAMED_AFTER = new RegExp(
  `^ (?:(?:is|as) (?:your|the) |l[àa] |[—-] )[^.!?\\n]{0,30}(?:${NAME}|\\bcode\\b|код)|^ to (?:verify|log ?in|sign in)`,
  "i",
);
/** "Code" alone names many things, so it counts only before digits, and only if nothing narrows it. */
const PLAIN_CODE = /(?:\bcode|(?<!\p{L})(?:код|mã))(?: is| was| là| của bạn là)?[\s:=-]{1,3}$/iu;
const OTHER_KIND =
  /(?:promo\w*|discount|coupon|voucher|zip|post\w*|area|country|error|status|claim|tracking|order|sort|referral|invite|product|short|dress|source|промо)[ -]?(?:code|код)/i;
const OTHER_CODE = new RegExp(`${OTHER_KIND.source}[^.!?\\n]{0,8}$`, "i");
const NUMBER_TO_CALL = /(?:call|hotline|tel|g[ọo]i|lh|li[êe]n h[ệe]|звоните)\W{0,3}$/i;
/** A victim's own account: "he asked for the code and I read it out, it was 4829". */
const STORY = new RegExp(
  `(?:${NAME}|\\bcode\\b|(?<!\\p{L})код)[^.!?\\n\\d]{0,80}(?:[,:—]|\\b(?:is|was|said)|là|был) ["'«]?$`,
  "iu",
);
const TELLING =
  /\b(?:g[ai]ve|told|tell|read|sent|ask(?:ed|s)?|shared|texted|sms)\b|đọc|đưa|gửi|назва|сказа|диктов|сообщи|присла|проси|смс/i;
/** The usual length of a code. Sums of that length are nearly always round. */
const SIX_DIGITS = /(?<=^|[\s:"'«])(?<!\d\W{1,3})(?!\d{3}000)\d{6}(?![\w@/-]|\W{1,2}\d|\.\w)/g;
const CARD_CODE = /cv[vc]2?\W{0,3}(?:is )?$/i;

function isInStory(before: string): boolean {
  return TELLING.test(before) && STORY.test(before) && !OTHER_KIND.test(before);
}

function isCode(text: string, match: RegExpExecArray): boolean {
  const span = spanOf(match);
  const before = textBefore(text, span.start, 128);
  if (match[0].length === 3) return CARD_CODE.test(before);
  const isNamed =
    NAMED_BEFORE.test(before) ||
    (/^\d{6}$/.test(match[0]) && NAMED_NEARBY.test(before)) ||
    (/^(?!20[2-3]\d$)\d{4,8}$/.test(match[0]) && isInStory(before)) ||
    NAMED_AFTER.test(text.slice(span.end, span.end + 72)) ||
    (/^(?!20[2-3]\d$)[\d -]+$/.test(match[0]) &&
      PLAIN_CODE.test(before) &&
      !OTHER_CODE.test(before));
  return isNamed && !NUMBER_TO_CALL.test(before) && !isAmount(text, span);
}

/** Short codes that the words around them call a one-time code, a PIN or a card's security code. */
export function findOneTimeCodes(text: string): Span[] {
  if (!/\d/.test(text)) return [];
  return matchesOf(text, CODE)
    .filter((match) => isCode(text, match))
    .map(spanOf);
}

/** Six digits that nothing explains. An earlier message may have said that they are a code. */
export function findPossibleCodes(text: string): Span[] {
  return matchesOf(text, SIX_DIGITS)
    .map(spanOf)
    .filter((span) => !isAmount(text, span) && !labelBefore(text, span.start));
}
