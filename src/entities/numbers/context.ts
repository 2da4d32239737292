import { type Span, textBefore } from "../match.ts";

function label(words: string, filler: string): RegExp {
  return new RegExp(
    `(?<!\\p{L})(?:${words})(?:[^\\p{L}\\d\\0]{1,3}(?:${filler})){0,3}[^\\p{L}\\d\\0]{0,6}$`,
    "iu",
  );
}

const LABELS = {
  phone: label(
    "call|dial|ring|text|txt|sms|smsto|tel|telephone|phone|mobile|mob|cell|hotline|helpline|contact|whatsapp|wa|viber|zalo|zl|telegram|momo|(?:this|whose) number|s[đd]t|[đd]t|[đd]i[ệe]n tho[ạa]i|g[ọo]i|lh|li[êe]n h[ệe]|t[ổo]ng [đd][àa]i|тел|телефон\\p{L}{0,2}|\\p{L}{0,4}звон\\p{L}{1,4}|ватсап",
    "me|us|id|on|at|now|to|is|free|back|number|no|ngay|s[ốo]|qua|em|m[ìi]nh|l[àa]|по|на|нам|номеру?",
  ),
  account: label(
    "stk|tk|tknh|t[àa]i kho[ảa]n|account|acct|acc|a/c|сч[её]т",
    "number|no|is|s[ốo]|l[àa]|nh[ậa]n|ti[ềe]n|ng[âa]n|h[àa]ng|c[ủu]a|em|anh|m[ìi]nh|th[ụu]|h[ưu][ởo]ng",
  ),
  reference: label(
    "order|invoice|ref|reference|tracking|ticket|case|id|serial|receipt|transaction|booking|confirmation|policy|parcel|package|code|isbn|imei|version|timestamp|balance|total|amount|m[ãa]|m?gd|mst|cccd|cmnd|[đd][ơo]n h[àa]ng|s[ốo] ti[ềe]n|s[ốo] d[ưu]|заказ\\p{L}?|инн|артикул|сумма",
    "number|no|id|is|s[ốo]|l[àa]|giao|d[ịi]ch|gd|v[ậa]n|[đd][ơo]n|h[àa]ng|thu[ếe]|kh[áa]ch|номер",
  ),
} as const;

export type NumberLabel = keyof typeof LABELS;
const LABEL_NAMES: readonly NumberLabel[] = ["phone", "account", "reference"];

/** What the words just before a number call it. */
export function labelBefore(text: string, position: number): NumberLabel | undefined {
  const before = textBefore(text, position);
  return LABEL_NAMES.find((name) => LABELS[name].test(before));
}

const CURRENCY_BEFORE = /(?:\p{Sc}|\b(?:usdt?|vnd|eur|gbp|inr|rs\.?|rp\.?)) ?$/iu;
const UNIT_AFTER =
  /^(?:[.,]\d{1,2})? ?(?:[%₫₽](?!\d)|[$€£](?! ?\d)|(?:đ|d|k|vn[dđ]|đồng|dong|usdt?|eur|euros?|dollars?|руб\p{L}*|btc|eth|tokens|coins|points|điểm|views|bytes)(?![\p{L}\d/]))/iu;

/** Whether a number is a sum of money or a count of something. */
export function isAmount(text: string, { start, end }: Span): boolean {
  return (
    CURRENCY_BEFORE.test(textBefore(text, start, 6)) || UNIT_AFTER.test(text.slice(end, end + 14))
  );
}

const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = new RegExp(
  String.raw`^(?:${DAY}([./-])${DAY}\1(?:${YEAR}|\d\d(?![./-]\d))|${YEAR}([./-])${DAY}\2${DAY}|${YEAR} ?- ?${YEAR})(?!\d|[.-]\d)`,
);

export function startsWithDate(written: string): boolean {
  return DATE.test(written);
}

/** Thousands, decimals and IP addresses. None of them starts with a zero and another digit. */
const QUANTITY =
  /^\+?[1-9]\d{0,2}(?:\.\d{3}){2,}$|^\+?(?:0|[1-9]\d*)\.\d+$|^[1-9]\d{0,2}(?:\.\d{1,3}){3}$|^[1-9].*[ .]000[ .]000$/;

export function looksLikeQuantity(written: string): boolean {
  return QUANTITY.test(written);
}
