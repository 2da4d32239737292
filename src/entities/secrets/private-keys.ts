import { base58xrp } from "@scure/base";
import { matchesOf, type Span, spanOf, textBefore } from "../match.ts";
import { base58Payload } from "../wallets/formats.ts";

const CLUE = /\b\w{29}|-----|\[/;
const TOKEN = /(?<![a-z\d])[a-z\d]{29,128}(?![a-z\d])/gi;
const PEM =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[\w\s+/=:,]*(?:-----END [A-Z ]{11,40}-----)?/g;
/** A Solana key file: 64 bytes as a JSON array. */
const BYTE_ARRAY = /\[\s{0,4}\d{1,3}(?:,\s{0,4}\d{1,3}){63}\s{0,4}\]/g;
const WIF_OR_EXTENDED = /^(?:[5KLT6Q]\w{50,51}|[xyz]prv\w{107})$/;
const XRP_SEED = /^s\w{28,30}$/;
/** A raw key and a transaction's hash or signature look exactly alike. */
const KEY_OR_HASH = /^(?:(?:0x)?[\da-fA-F]{64}|[\da-fA-F]{128}|[1-9A-HJ-NP-Za-km-z]{86,88})$/;

const LABEL =
  /(?<key>priv|secret|(?<!public |pub)key|\bpk\b|seed|kh(?:óa|oá|oa) (?:riêng|rieng|bí mật|bi mat|cá nhân|ví)|ключ|приватн)|\btx|hash|transa[ck]|signature|sha-?\d|checksum|commit|block|giao d[ịi]ch|транзакц|х[еэ]ш/gi;

function readLabel(text: string, { start, end }: Span): "key" | "hash" | undefined {
  const before = textBefore(text, start, 64);
  const lead = /\S*$/.exec(before)?.[0] ?? "";
  if (/(?:^|\W)(?:0|-1):$/.test(lead)) return "hash"; // a raw TON address
  const inLink = /\w\.\w.*\/|[?&]\w+=/.test(lead);
  // Inside a link only the name right before the value says what it is.
  const scope = inLink ? (/[\w-]*[=/]$/.exec(lead)?.[0] ?? "") : before;
  const after = inLink ? "" : text.slice(end, end + 32);
  const label = matchesOf(scope, LABEL).at(-1) ?? matchesOf(after, LABEL)[0];
  if (label?.groups?.key) return "key";
  return label || inLink ? "hash" : undefined;
}

/** Private keys, and unlabelled strings that are `doubtful`: a key, or a transaction's hash. */
export function findPrivateKeys(text: string): { keys: Span[]; doubtful: Span[] } {
  if (!CLUE.test(text)) return { keys: [], doubtful: [] };
  const keys = [...matchesOf(text, PEM), ...matchesOf(text, BYTE_ARRAY)].map(spanOf);
  const doubtful: Span[] = [];
  for (const match of matchesOf(text, TOKEN)) {
    const [token] = match;
    const span = spanOf(match);
    if (KEY_OR_HASH.test(token)) {
      const label = readLabel(text, span);
      if (label !== "hash") (label === "key" ? keys : doubtful).push(span);
    } else if (
      (WIF_OR_EXTENDED.test(token) && base58Payload(token)) ||
      (XRP_SEED.test(token) && base58Payload(token, base58xrp))
    ) {
      keys.push(span);
    }
  }
  return { keys, doubtful };
}
