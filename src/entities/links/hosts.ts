import { domainToASCII } from "node:url";
import { parse } from "tldts";
import { isCommonWord } from "../text/common-words.ts";

/** Endings that make a site of whatever stands before them. */
const PLAIN_ENDINGS: ReadonlySet<string> = new Set(
  "com net org info biz gov edu xyz top vip icu cfd sbs cyou io vn ru uk cn tk example рф".split(
    " ",
  ),
);
/** Real endings that far more often end the name of a file. */
const FILE_ENDINGS: ReadonlySet<string> = new Set(
  "zip mov py sh md rs ps java cab map pub mm tf".split(" "),
);
/** Country endings that are sold to anyone, and that begin no sentence. */
const WORDLESS_ENDINGS = /^(?:ly|cc|pw|ws|gg|gq|cf)$/;
/** Endings that begin a sentence far more often than they end a site. */
const SENTENCE_OPENERS = /^(?:so|now|like|you|how|here)$/;
/** Endings that follow a dot in Russian prose, as in "г.Москва". */
const RUSSIAN_WORDS = /^(?:москва|дети|онлайн|сайт|ком|католик)$/i;
/** What programmers put before ".id" and ".name". */
const VARIABLES =
  /^(?:this|self|user|data|item|req|res|ctx|obj|event|props|config|window|document)$/;
/** Endings outside the public list that still name a site. */
const SPECIAL_ENDINGS = ["example", "test", "onion", "ton"];

export function isTopLevelDomain(label: string): boolean {
  const ascii = domainToASCII(label);
  if (SPECIAL_ENDINGS.includes(ascii)) return true;
  return ascii !== "" && parse(`a.${ascii}`, { extractHostname: false }).isIcann === true;
}

/**
 * The part of some dotted words that is a host: without the sentence that was typed straight after
 * it, as in "shop.com.Thanks". Undefined when no real ending is in it.
 */
export function leadingHost(written: string): string | undefined {
  const labels = written.split(".");
  for (let count = labels.length; count >= 2; count--) {
    // An ending is all ASCII or not at all, and has no dash unless it is punycode.
    const label = labels[count - 1] ?? "";
    const ending = /^(?!xn--)[a-z]+(?=[-_]|[^\p{ASCII}\p{sc=Latin}])/iu.exec(label)?.[0] ?? label;
    const previous = labels[count - 2] ?? "";
    const startsSentence = count > 2 && /^[A-Z][a-z]+$/.test(ending) && PLAIN_ENDINGS.has(previous);
    const isCut = count < labels.length || ending !== label;
    if (startsSentence && !PLAIN_ENDINGS.has(ending.toLowerCase())) continue;
    if (isCut ? PLAIN_ENDINGS.has(ending.toLowerCase()) : isTopLevelDomain(ending)) {
      return [...labels.slice(0, count - 1), ending].join(".");
    }
  }
  return undefined;
}

/** Whether a host has an ending that no word, name or file has. */
export function hasPlainEnding(host: string): boolean {
  return PLAIN_ENDINGS.has(host.slice(host.lastIndexOf(".") + 1).toLowerCase());
}

/** "balance.Top up" is two sentences, though "Drain.Top" is a site. */
function opensSentence(name: string, ending: string): boolean {
  const isCapitalised = /^[A-Z][a-z]+$/.test(name) && !isCommonWord(name);
  return (
    /^(?:Top|Info|Net|Vip|Example)$/.test(ending) && /^\p{L}+$|^\d+$/u.test(name) && !isCapitalised
  );
}

/**
 * Whether a host with no scheme, `www` or path is meant as one. Over a thousand words are endings,
 * so "see you.call me" and "notes.zip" have the shape of a host too.
 */
export function readsAsHost(host: string): boolean {
  const names = host.split(".");
  const ending = names.pop() ?? "";
  const name = names.at(-1) ?? "";
  if (/^(?:asp|vb|ado)\.net$/i.test(host)) return false;
  if (hasPlainEnding(host)) return !opensSentence(name, ending);
  const isFigure = names.every((part) => /^\d+\p{L}{0,3}$/u.test(part));
  if (isFigure || FILE_ENDINGS.has(ending.toLowerCase())) return false;
  if (/[^\p{ASCII}]/u.test(ending)) return !RUSSIAN_WORDS.test(ending) || /[\w-]/.test(name);
  if (/^(?:com?|org|net|gov|edu|ac)$/i.test(name) && names.length > 1) return true;
  if (/^[A-Z][a-z]+$/.test(ending)) return false;
  if (/[\d-]/.test(name) || WORDLESS_ENDINGS.test(ending)) return true;
  // Capitals after a word in small letters are an abbreviation, as in "ThS.BS".
  const isAbbreviation = /^[A-Z]{2}$/.test(ending) && /^[A-Z][a-z]\w?$/.test(name);
  const isProse = isCommonWord(name) || /[\u1ea0-\u1ef9ơưđ]/i.test(name) || isAbbreviation;
  if (SENTENCE_OPENERS.test(ending)) return false;
  const isCode = VARIABLES.test(names[0] ?? "");
  return ending !== "test" && !isProse && !isCode && !(name.length <= 2 && /[A-Z]/.test(host));
}
