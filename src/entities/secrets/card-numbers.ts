import { blank, matchesOf, type Span } from "../match.ts";
import { findIbans } from "../numbers/ibans.ts";

/** Consumes one digit only, so that a number before a card cannot swallow the card's first group. */
const CARD =
  /(?<![\d+]|\d[.,](?=\d{5}))(?=(\d{4}(?:[\s._+-]{0,3}\d{4}){3}|\d{4}[\s._+-]{0,3}\d{6}[\s._+-]{0,3}\d{4,5})([ -]?\d{3})?(?!\d))\d/g;

/** The first digits and the length of each scheme's numbers. */
const SCHEMES = [
  /^4\d{15}(?:\d{3})?$/, // Visa
  /^(?:5\d|2[2-7])\d{14}$/, // Mastercard, Maestro, Mir
  /^3[47]\d{13}$/, // American Express
  /^3[068]\d{12}$/, // Diners Club
  /^(?:35|6\d)\d{14}(?:\d{3})?$/, // JCB, Discover, UnionPay, RuPay
  /^9704\d{12}(?:\d{3})?$/, // Napas
];

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, position) => {
    const value = Number(digit) * (position % 2 === 1 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

/** Whether some digits, with or without separators, are a payment card's number. */
export function isCardNumber(written: string): boolean {
  const digits = written.replace(/\D/g, "");
  return SCHEMES.some((scheme) => scheme.test(digits)) && passesLuhn(digits);
}

export function findCardNumbers(text: string): Span[] {
  if (matchesOf(text, CARD).length === 0) return [];
  // One in ten stretches of an IBAN, a wallet or a hash passes Luhn's test by chance.
  const rest = blank(text, findIbans(text)).replace(/\b0x[\da-f]+|[a-z\d]{26,}/gi, (id) =>
    "\0".repeat(id.length),
  );
  return matchesOf(rest, CARD).flatMap(({ 1: groups = "", 2: extra = "", index }) => {
    const card = [groups + extra, groups].find(isCardNumber);
    return card ? [{ start: index, end: index + card.length }] : [];
  });
}
