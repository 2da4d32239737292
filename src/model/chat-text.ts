/** Seven digits or more, however they are grouped: long enough to dial, or to pay into. */
export const LONG_NUMBER = /\+?(?:\((?=\p{Nd}+\)))?\p{Nd}(?:[ \t()._/\p{Pd}·•]{0,3}\p{Nd}){6,}/gu;

const DAY_OR_MONTH = "[0-3]?\\d";
const YEAR = "(?:19|20)\\d\\d";

const HARMLESS = [
  /^[1-9]\d{0,2}(?:[. ]\d{3})*[. ]000$/,
  /^[1-9]\d*0000$/,
  new RegExp(`^${YEAR}-[01]\\d-[0-3]\\d$`),
  new RegExp(`^${DAY_OR_MONTH}([./-])${DAY_OR_MONTH}\\1${YEAR}$`),
  /^20\d\d\p{Pd}20\d\d$/u,
];

/** Whether a `LONG_NUMBER` is a round sum, a date or a span of years. */
export function isSumOrDate(number: string): boolean {
  return HARMLESS.some((pattern) => pattern.test(number));
}

/** What stands for a personal detail in the chat model's text. Models often drop the brackets. */
export const REFERENCE =
  /\[?\b((?:PHONE|EMAIL|ACCOUNT|WALLET|HANDLE|PROFILE|ID|LINK|NUMBER)_\d+)\b\]?/g;
