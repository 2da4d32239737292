import { isTopLevelDomain } from "../links/hosts.ts";
import { textBefore } from "../match.ts";
import { isCommonWord } from "./common-words.ts";
import type { Rule } from "./rewrite.ts";

const OPEN = "[[({<]{1,2} ?";
const CLOSE = String.raw` ?[\])}>]{1,2}`;
const DOT_WORD = "dot|d0t|chấm|cham|точка|punto|punkt";
/** Endings that are not words, so that a gap before one is no accident. */
const ENDING = "(?:com|net|org|info|biz|xyz|top|vip|icu|io|cc|co|vn|ru|uk|ly|site|online|app|me)";
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const HOST_AHEAD = String.raw`(?=(?!www\.)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}(?![\w/-]|\.\w))`;

const MAIL_PROVIDER = /^(?:gmail|yahoo|hotmail|outlook|icloud|proton|protonmail|aol|yandex)\./i;
const MAIL_LABEL = /(?:^|mail(?: me| us| is)?:? |contact:? |write to )[\w.+-]+$/i;

/** Endings as Russian spells them out, and Cyrillic letters that pass for Latin ones. */
const SPOKEN_ENDINGS: Readonly<Record<string, string>> = { ру: "ru", ком: "com", нет: "net" };
const [CYRILLIC, LATIN] = ["асеіорхум", "aceiopxym"];
const WHOLE_ENDING = new RegExp(`^${ENDING}$`);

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
    const isName = /[a-z]/i.test(word) && (!isCommonWord(word) || /^(?:bit|com|mail)$/.test(word));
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

/** A comma is a comma after a word, and a dot only in what is plainly an address. */
function commaAsDot(match: RegExpExecArray): string {
  const hasPath = /^,\w+\/\w/.test(match.input.slice(match.index, match.index + 10));
  return hasPath || /[a-z][\d-]|^www\./i.test(wordBefore(match)) ? "." : match[0];
}

/** Any real ending will do after a name that is no word, such as "my-prize dot shop". */
function beforeAnyEnding(match: RegExpExecArray): string {
  const isAddress = /[a-z][\d-]\w/i.test(wordBefore(match)) && isTopLevelDomain(match[1] ?? "");
  return isAddress && !isCommonWord(match[1] ?? "") ? "." : match[0];
}

/** No site has an ending of mixed alphabets, so the reader is meant to type the Latin one. */
function latinEnding([ending]: RegExpExecArray): string {
  const latin = [...ending.toLowerCase()].map((it) => LATIN[CYRILLIC.indexOf(it)] ?? it).join("");
  return WHOLE_ENDING.test(latin) ? latin : ending;
}

/**
 * True of any text that a rule below would change. Most messages fail it, and are spared the rules.
 */
export const DEFANGING_CLUE = new RegExp(
  [
    String.raw`[[{<@·•\\]|\(.{1,8}\)|\(\.|\.[^\s.]| \.|\. (?:com|me)|www|_at_|\w,[a-z]`,
    String.raw`:\/|\/\/|__|${DOT_WORD}`,
  ].join("|"),
  "i",
);

/** Restores links and addresses that were broken on purpose, to warn or to slip past a filter. */
export const DEFANGING_RULES: readonly Rule[] = [
  rule(String.raw`[[({](:\/\/|:|\/\/?|-|https?|www|(?<=ttp.|xxp.)s)[\])}]`, ([, it = ""]) => it),
  rule(String.raw` {0,2}${OPEN}(?:\.|,|point|${DOT_WORD})${CLOSE} {0,2}`, "."),
  rule(String.raw`(?<=\w)(?:\\\.|[[(]\.|\.[\])](?=${ENDING}\b)|\.\](?=[a-z\d]))(?=\w)`, "."),
  rule(` {0,2}${OPEN}(?:@|at|a còng|собака)${CLOSE} {0,2}`, "@"),
  rule(
    String.raw`(?:h[tx*_]{1,2}p|\bxxxx|\bmeow)(s?)(?: ?:? ?(?:\\?\/|\\){2,4} ?|:\/|__)(?=[^\s/])`,
    ([, secure = ""]) => `http${secure}://`,
  ),
  rule(String.raw`(?<=\w)[,;|](?=https?:\/\/)`, " "),
  rule(
    String.raw`(?<![\p{L}\d'’])(?:[a-z\d-] ){3,63}\.(?: [a-z]){2,6}(?: \.(?: [a-z]){2})?${WORD_END}`,
    ([spaced]) => spaced.replaceAll(" ", ""),
  ),
  rule(String.raw`(?<=\bwww)(?: ?\. | \.|,| (?:${DOT_WORD}) )(?=\w)`, "."),
  rule(String.raw`(?<=:\/\/[\w-]{1,63})(?: \. ?|\. )(?=[a-z]{2,12}\/)`, "."),
  rule(String.raw`(?<=\bt) ?(?:[.,]| dot ) ?me ?\/ ?(?=[\w+])`, ".me/"),
  rule(String.raw`(?<=\w)(?: DOT |-DOT-|_DOT_)(?=[a-z\d])`, ".", "g"),
  rule(
    String.raw`(?<=\w) точка (ру|ком|нет)${WORD_END}`,
    ([, ending = ""]) => `.${SPOKEN_ENDINGS[ending.toLowerCase()]}`,
  ),
  rule(
    String.raw`(?<=\w)(?: (?:${DOT_WORD}) |-dot-|[·•]|_\._)(?=(?:[a-z\d-]{1,63} (?:${DOT_WORD}) ){0,3}${ENDING}${WORD_END}(?![.-]\w))`,
    afterName("."),
  ),
  rule(String.raw`(?<=\w) (?:\.|dot|chấm) (?=([a-z]{2,12})${WORD_END})`, beforeAnyEnding, "gu"),
  rule(String.raw`\bwww ([a-z\d-]{2,63}) (${ENDING})${WORD_END}`, ([it]) =>
    it.replaceAll(" ", "."),
  ),
  rule(String.raw` slash (?<=\w\.[a-z]{2,12} slash )(?=\w)`, "/"),
  rule(`(?<=\\w),(?=(?:com|net|org|xyz|top|vip|vn|ru)${WORD_END})`, commaAsDot, "gu"),
  rule(
    String.raw`(?<=\w)(?: \. ?(?=${ENDING}${WORD_END})|\. (?=com${WORD_END}))`,
    afterName("."),
    "gu",
  ),
  rule(`(?<=\\w\\.)(?=[a-z]{0,5}[${CYRILLIC}])[a-z${CYRILLIC}]{2,6}${WORD_END}`, latinEnding),
  rule(
    String.raw`(?<=\w)(?: @ |@ | AT |(?<!\/[\w.-]{0,64})_at_| a còng | собака )${HOST_AHEAD}`,
    afterName("@"),
    "g",
  ),
  rule(String.raw`(?<=\w)(?: at | @)${HOST_AHEAD}`, plainAt, "g"),
  rule(String.raw`(?<!\S)@ (?=[a-z][a-z\d]{1,30}_\w{1,30}(?![\w@]|\.\w))`, "@"),
];
