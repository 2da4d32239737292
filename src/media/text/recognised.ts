import { hasChecksum, mendWallet } from "./misread-wallets.ts";
import { exactWallet, unwrap, type WalletReader } from "./unwrap.ts";

/** What OCR typically does to an address, and the way back. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\b(https?)\s?[:;.]\s?[/Il|]\s?[/Il|]\s?(?=\w)/gi, "$1://"],
  [/\bwww\. (?=\w)/gi, "www."],
  [/(?<=\w)(?:\(@|@\)|©)(?=\w)/g, "@"],
  [/(?<=\w)\.(?:c om|co m|corn)\b/g, ".com"],
  [/(?<=\w)(?: \.|\. )(com|net|org|xyz)(?=\/|\W*$)/gm, ".$1"],
  [/(?<=\w)[–—](?=\w|$)/gm, "-"],
];

const LONG_WORD = /(?<![\p{L}\d_/=.@-])[\p{L}\d_-]{18,110}(?![\p{L}\d_-])/gu;
/** A wallet or its first line: a known start, or capitals, small letters and digits in a jumble. */
const WALLET_SHAPE = /^(?:[0O]{1,2}x|(?:bc|ltc)[1lI])|^(?=.*\d)(?=.*[a-z])(?:.*?[a-z\d][A-Z]){2}/;

/** Transaction hashes are long words too, and are never looked up. */
const HASH = /^(?:0x)?\w{60,66}$/;

const readWallet: WalletReader = (read) => mendWallet(read) ?? exactWallet(read);

export interface Recognised {
  readonly text: string;
  /** Whether it holds what looks like a wallet, with no checksum to show that it was read right. */
  readonly unsureWallet: boolean;
}

/** Turns the lines that OCR gave into the text that was most likely written. */
export function mendRecognised(lines: readonly string[]): Recognised {
  const mended = lines.map((line) =>
    SLIPS.reduce((text, [slip, meant]) => text.replace(slip, meant), line),
  );
  const text = unwrap(mended, readWallet).replace(LONG_WORD, (word) => mendWallet(word) ?? word);
  const unsureWallet = (text.match(LONG_WORD) ?? []).some(
    (word) => WALLET_SHAPE.test(word) && !HASH.test(word) && !hasChecksum(word),
  );
  return { text, unsureWallet };
}
