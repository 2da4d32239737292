import { textBefore } from "../match.ts";
import { isCommonWord } from "./common-words.ts";
import type { Rule } from "./rewrite.ts";

const OPEN = String.raw`[[({<]{1,2} ?`;
const CLOSE = String.raw` ?[\])}>]{1,2}`;
const DOT_WORD = "dot|d0t|chấm|cham|точка|punto|punkt";
/** Endings that are not words, so that a gap before one is no accident. */
const ENDING = "(?:com|net|org|info|biz|xyz|top|vip|icu|io|cc|co|vn|ru|uk|ly|site|online|app|me)";
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const HOST_AHEAD = String.raw`(?=(?!www\.)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}(?![\w/-]|\.\w))`;

const MAIL_PROVIDER = /^(?:gmail|yahoo|hotmail|outlook|icloud|proton|protonmail|aol|yandex)\./i;
const MAIL_LABEL = /(?:^|mail(?: me| us| is)?:? |contact:? |write to )[\w.+-]+$/i;

function rule(source: string, to: Rule["to"], flags = "giu"): Rule {
  return { pattern: new RegExp(source, flags), to };
}

function wordBefore({ input, index }: RegExpExecArray): string {
  return /(?<![\p{L}\d_.+-])[\w.+-]+$/u.exec(textBefore(input, index, 64))?.[0] ?? "";
}

/** A gap stands for `mark` only after a name: "the .com boom" and "see us @ shop.com" stay. */
function afterName(mark: string): Rule["to"] {
  return (match) => {
    const word = wordBefore(match);
    const isName = /[a-z]/i.test(word) && (!isCommonWord(word) || word === "bit");
    return isName ? mark : match[0];
  };
}

/** A plain "at" usually leads to a site, so it takes more than a name to make it an address. */
function plainAt(match: RegExpExecArray): string {
  const { input, index } = match;
  const word = wordBefore(match);
  const host = input.slice(index + match[0].length, index + 40);
  const isAddress = MAIL_PROVIDER.test(host) || MAIL_LABEL.test(textBefore(input, index, 80));
  return word !== "" && !isCommonWord(word) && isAddress ? "@" : match[0];
}

/** Restores links and addresses that were broken on purpose, to warn or to slip past a filter. */
export const DEFANGING_RULES: readonly Rule[] = [
  rule(String.raw`[[({](:\/\/|:|\/\/?|-|https?|www|(?<=ttp.|xxp.)s)[\])}]`, ([, it = ""]) => it),
  rule(String.raw` {0,2}${OPEN}(?:\.|,|${DOT_WORD})${CLOSE} {0,2}`, "."),
  rule(String.raw`(?<=\w)(?:\\\.|[[(]\.|\.[\])](?=${ENDING}\b)|\.\](?=[a-z\d]))(?=\w)`, "."),
  rule(` {0,2}${OPEN}(?:@|at|a còng|собака)${CLOSE} {0,2}`, "@"),
  rule(
    String.raw`(?:h[tx*_]{1,2}p|\bxxxx|\bmeow)(s?)(?: ?:? ?(?:\\?\/|\\){2,4} ?|:\/|__)(?=[^\s/])`,
    ([, secure = ""]) => `http${secure}://`,
  ),
  rule(String.raw`(?<=\w)[,;|](?=https?:\/\/)`, " "),
  rule(String.raw`(?<=\bwww)(?: ?\. | \.| (?:${DOT_WORD}) )(?=\w)`, "."),
  rule(String.raw`(?<=\bt) ?(?:\.| dot ) ?me ?\/ ?(?=[\w+])`, ".me/"),
  rule(String.raw`(?<=\w)(?: DOT |-DOT-|_DOT_)(?=[a-z\d])`, ".", "g"),
  rule(
    String.raw`(?<=\w)(?: (?:${DOT_WORD}) |-dot-)(?=(?:[a-z\d-]{1,63} dot ){0,3}${ENDING}${WORD_END}(?![.-]\w))`,
    afterName("."),
  ),
  rule(
    String.raw`(?<=\w)(?: \. ?(?=${ENDING}${WORD_END})|\. (?=com${WORD_END}))`,
    afterName("."),
    "gu",
  ),
  rule(String.raw`(?<=\w)(?: @ |@ | AT )${HOST_AHEAD}`, afterName("@"), "g"),
  rule(String.raw`(?<=\w)(?: at | @)${HOST_AHEAD}`, plainAt, "g"),
];
