import { sha256 } from "@noble/hashes/sha2.js";
import { keccak_256 } from "@noble/hashes/sha3.js";
import { type BytesCoder, base58, base58xmr, base58xrp, bech32, bech32m, hex } from "@scure/base";

const CHECKSUM_BYTES = 4;

function decode(coder: BytesCoder, text: string): Uint8Array | undefined {
  try {
    return coder.decode(text);
  } catch {
    return undefined;
  }
}

function checked(
  bytes: Uint8Array | undefined,
  hash: (payload: Uint8Array) => Uint8Array,
): Uint8Array | undefined {
  if (!bytes || bytes.length <= CHECKSUM_BYTES) return undefined;
  const payload = bytes.subarray(0, -CHECKSUM_BYTES);
  const sum = hash(payload);
  return bytes.subarray(-CHECKSUM_BYTES).every((byte, i) => byte === sum[i]) ? payload : undefined;
}

/** The payload of a Base58Check string, when its checksum holds. */
export function base58Payload(text: string, alphabet: BytesCoder = base58): Uint8Array | undefined {
  return checked(decode(alphabet, text), (payload) => sha256(sha256(payload)));
}

/** Bitcoin, Litecoin, Dogecoin and Tron, by their first byte. */
const BASE58_VERSIONS = [0x00, 0x05, 0x30, 0x32, 0x1e, 0x16, 0x41];

function isBase58Address(text: string): boolean {
  const payload = base58Payload(text);
  return payload?.length === 21 && BASE58_VERSIONS.includes(payload[0] ?? -1);
}

/** EIP-55: an address in one case carries no checksum; in mixed case the capitals are one. */
function isEvmAddress(text: string): boolean {
  const digits = text.slice(2);
  const lower = digits.toLowerCase();
  if (digits === lower || digits === digits.toUpperCase()) return true;
  const hash = hex.encode(keccak_256(Buffer.from(lower)));
  return [...lower].every(
    (digit, i) => digits[i] === (hash.charAt(i) >= "8" ? digit.toUpperCase() : digit),
  );
}

/** BIP-173 for witness version 0, BIP-350 for the later ones. */
function isSegwitAddress(text: string): boolean {
  const isFirstVersion = /^(?:bc|ltc)1q/i.test(text);
  const decoded = (isFirstVersion ? bech32 : bech32m).decodeUnsafe(text);
  if (!decoded || (decoded.words[0] ?? 0) > 16) return false;
  const program = bech32.fromWordsUnsafe(decoded.words.slice(1));
  if (!program) return false;
  const { length } = program;
  return isFirstVersion ? length === 20 || length === 32 : length >= 2 && length <= 40;
}

const CASH_ALPHABET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
const CASH_GENERATORS = [0x98f2bc8e61n, 0x79b76d99e2n, 0xf33e5fb3c4n, 0xae2eabe2a8n, 0x1e4f43e470n];
const CASH_PREFIX = [...Buffer.from("bitcoincash")].map((byte) => byte & 31);

function isCashAddress(text: string): boolean {
  const data = [...text.toLowerCase()].map((letter) => CASH_ALPHABET.indexOf(letter));
  let sum = 1n;
  for (const value of [...CASH_PREFIX, 0, ...data]) {
    const top = sum >> 35n;
    sum = ((sum & 0x07ffffffffn) << 5n) ^ BigInt(value);
    for (const [bit, generator] of CASH_GENERATORS.entries()) {
      if ((top >> BigInt(bit)) & 1n) sum ^= generator;
    }
  }
  return sum === 1n;
}

/** The main network's standard, integrated and sub-addresses. */
const MONERO_VERSIONS = [18, 19, 42];

function isMoneroAddress(text: string): boolean {
  return MONERO_VERSIONS.includes(checked(decode(base58xmr, text), keccak_256)?.[0] ?? -1);
}

/** Solana has no checksum, so an address must at least look random rather than like words. */
function isSolanaAddress(text: string): boolean {
  const looksRandom = /[a-z]/.test(text) && /[A-Z]/.test(text) && /\d|[A-Z]{3}/.test(text);
  return looksRandom && decode(base58, text)?.length === 32;
}

export interface WalletFormat {
  readonly name: "evm" | "segwit" | "cashaddr" | "base58" | "xrp" | "monero" | "solana";
  readonly shape: RegExp;
  readonly isValid: (text: string) => boolean;
}

/** Every format but TON's, which has several spellings. */
export const WALLET_FORMATS: readonly WalletFormat[] = [
  { name: "evm", shape: /^0x[\da-f]{40}$/i, isValid: isEvmAddress },
  { name: "segwit", shape: /^(?:bc|ltc)1[a-z\d]{22,87}$/i, isValid: isSegwitAddress },
  { name: "cashaddr", shape: /^[qp][02-9ac-hj-np-z]{41}$/i, isValid: isCashAddress },
  { name: "base58", shape: /^[13LMDA9T]\w{25,34}$/, isValid: isBase58Address },
  {
    name: "xrp",
    shape: /^r\w{24,34}$/,
    isValid: (text) => base58Payload(text, base58xrp)?.length === 21,
  },
  { name: "monero", shape: /^[48](?:\w{94}|\w{105})$/, isValid: isMoneroAddress },
  { name: "solana", shape: /^\w{43,44}$/, isValid: isSolanaAddress },
];
