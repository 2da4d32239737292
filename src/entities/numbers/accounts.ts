import { type Match, matchesOf, type Span, spanOf, textBefore } from "../match.ts";
import { findBankNames, vietnameseAccount } from "./banks.ts";
import {
  isAmount,
  labelBefore,
  looksLikeQuantity,
  type NumberLabel,
  startsWithDate,
} from "./context.ts";

const NUMBER =
  /(?<![\d+*]|\d[.,/:]|[xX]{2})(?:\d{6,19}|(?:\d{4} ){3}\d(?= ?[^\p{Ll} ]| ?$)|\d{2,5}(?:[ .-]\d{2,6}){1,5})(?![\d*]|[.,/:]\d)/gu;
const HOTLINE = /^1[89]00(?:\d{4}|\d{6})$/;
/** How far from its bank's name a number may stand, when it is called an account. */
const REACH = 160;
/** Between a bank and a number that nothing calls an account: marks, and the holder's name. */
const BESIDE =
  /^[^\p{L}\d\0]*(?:(?:\p{Lu}\p{L}{0,6}|ng[âa]n h[àa]ng|nh|bank|t[ạa]i|at|s[ốo]|t[êe]n)[^\p{L}\d\0]+){0,6}$/u;

function gapBetween(a: Span, b: Span): Span {
  return a.start < b.start ? { start: a.end, end: b.start } : { start: b.end, end: a.start };
}

/** A line break counts for much, so that each row of a list of accounts keeps its own bank. */
function distance(text: string, { start, end }: Span): number {
  if (end - start > REACH) return Number.POSITIVE_INFINITY;
  return end - start + (/[\n;]/.test(text.slice(start, end)) ? REACH : 0);
}

/** "STK Vietcombank 0123" is labelled just as "STK 0123" is. */
function labelOf(text: string, number: Span, bank: Span | undefined): NumberLabel | undefined {
  const followsBank =
    bank && number.start - bank.end <= 4 && !/[\p{L}\d]/u.test(text.slice(bank.end, number.start));
  return labelBefore(text, followsBank ? bank.start : number.start);
}

/** "Số" is any number, but near a bank one that is too long for a phone is an account. */
function isLongNumber(text: string, { 0: written, index }: RegExpExecArray): boolean {
  const isCalledNumber = /(?:^|[,;:\n] ?|(?:em|anh|ch[ịi]|m[ìi]nh|v[àa]o|qua) )s[ốo]:? $/i;
  return /^\d{12,}$/.test(written) && isCalledNumber.test(textBefore(text, index));
}

/** Account numbers that stand with the name of a Vietnamese bank. */
export function findVietnameseAccounts(text: string): Match[] {
  const numbers = matchesOf(text, NUMBER);
  const banks = numbers.length > 0 ? findBankNames(text) : [];
  if (banks.length === 0) return [];
  const accounts: Match[] = [];
  let next = 0;
  let taken: Span | undefined;
  for (const match of numbers) {
    const span = spanOf(match);
    while ((banks[next]?.start ?? Number.POSITIVE_INFINITY) < span.start) next++;
    const label = labelOf(text, span, banks[next - 1]);
    const isCalledAccount = label === "account" || (!label && isLongNumber(text, match));
    const near = [banks[next - 1], banks[next]]
      .flatMap((bank) => (bank ? [{ bank, gap: gapBetween(bank, span) }] : []))
      .filter(({ gap }) => gap.end - gap.start <= REACH)
      .filter(({ gap }) => isCalledAccount || BESIDE.test(text.slice(gap.start, gap.end)))
      .sort((a, b) => distance(text, a.gap) - distance(text, b.gap));
    const bank = (near.find((other) => other.bank !== taken) ?? near[0])?.bank;
    if (!bank || !isAccountNumber(text, match, label)) continue;
    const entity = vietnameseAccount(text.slice(bank.start, bank.end), match[0].replace(/\D/g, ""));
    if (entity) accounts.push({ ...span, entity });
    taken = bank;
  }
  return accounts;
}

function isAccountNumber(
  text: string,
  match: RegExpExecArray,
  label: NumberLabel | undefined,
): boolean {
  const [written] = match;
  const digits = written.replace(/\D/g, "");
  if (digits.length > 19 || isAmount(text, spanOf(match)) || startsWithDate(written)) return false;
  if (label) return label === "account" && digits.length >= 6 && !/[ .]000[ .]000$/.test(written);
  const isRound = /^[1-9]\d{0,2}0{6,}$/.test(digits);
  return digits.length >= 8 && !isRound && !HOTLINE.test(digits) && !looksLikeQuantity(written);
}
