import { replaceSpans } from "./match.ts";
import { findSecrets } from "./secrets/find.ts";
import { findPossibleCodes } from "./secrets/one-time-codes.ts";
import { reveal } from "./text/reveal.ts";

const MASK = "[hidden]";

/**
 * The text without its seed phrases, private keys, card numbers, one-time codes, labelled passwords
 * and link credentials. What could be a key or a transaction's hash stays only if it is called a hash.
 */
export function maskSecrets(text: string): string {
  const revealed = reveal(text);
  const secrets = [...findSecrets(revealed.text), ...findPossibleCodes(revealed.text)];
  return replaceSpans(text, secrets.map(revealed.sourceOf), () => MASK);
}
