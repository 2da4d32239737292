import { sha256 } from "@noble/hashes/sha2.js";
import { keccak_256 } from "@noble/hashes/sha3.js";
import { type BytesCoder, base58, base58xmr, base58xrp, bech32 } from "@scure/base";
import { expect, test } from "vitest";
import { extract, valuesIn, WALLETS } from "./samples.ts";

const HASH = sha256(Buffer.from("a wallet that nobody owns"));

function encode(coder: BytesCoder, bytes: number[], hash = (it: Uint8Array) => sha256(sha256(it))) {
  return coder.encode(Uint8Array.from([...bytes, ...hash(Uint8Array.from(bytes)).slice(0, 4)]));
}

const short = [...HASH.slice(0, 20)];
const { solana, ...published } = WALLETS;
const CHECKSUMMED = Object.entries({
  ...published,
  litecoin: encode(base58, [0x30, ...short]),
  "litecoin segwit": bech32.encode("ltc", [0, ...bech32.toWords(Uint8Array.from(short))]),
  dogecoin: encode(base58, [0x1e, ...short]),
  xrp: encode(base58xrp, [0, ...short]),
  monero: encode(base58xmr, [18, ...HASH, ...HASH], keccak_256),
});

test.each([...CHECKSUMMED, ["solana", solana]])("finds %s as written", (_name, wallet) => {
  expect(extract(`Send to:${wallet}.`).entities).toMatchObject([{ type: "wallet", value: wallet }]);
});

test.each(CHECKSUMMED)("cannot read %s with one character changed, and says so", (name, wallet) => {
  const changed = wallet.slice(0, 20) + (wallet[20] === "7" ? "8" : "7") + wallet.slice(21);
  const text = name === "cash" ? `bitcoincash:${changed}` : `Send to ${changed}.`;
  expect(extract(text)).toMatchObject({ entities: [], unreadable: [changed] });
});

test.each([
  [`bitcoin:${WALLETS.bitcoin}?amount=1`, WALLETS.bitcoin],
  [`ethereum:${WALLETS.evm}@1?value=1`, WALLETS.evm],
  [`bitcoincash:${WALLETS.cash}`, WALLETS.cash],
  [`ton://transfer/${WALLETS.ton}?amount=1`, WALLETS.ton],
  [`${WALLETS.tron.slice(0, 20)}\n${WALLETS.tron.slice(20)}`, WALLETS.tron],
  [`${WALLETS.evm} ${WALLETS.evm.toLowerCase()}`, WALLETS.evm],
])("%s", (text, wallet) => expect(valuesIn(text)).toEqual([wallet]));

test("TON's three spellings are one wallet, and each is asked about", () => {
  const spellings = [
    WALLETS.ton,
    "UQCKclPuFBmzjHrNKkFhnoRQeXmRq4piyXgWNZr791ASs8CV",
    "0:8a7253ee1419b38c7acd2a41619e8450797991ab8a62c97816359afbf75012b3",
  ];
  expect(extract(spellings.join("\n"))).toMatchObject({ entities: [{ spellings }], secrets: [] });
  expect(new Set(spellings.map((each) => extract(each).entities[0]?.key)).size).toBe(1);
});

test.each(["GB82 WEST 1234 5698 7654 33", bech32.encode("addr", bech32.toWords(HASH))])(
  "cannot read %s, and says so",
  (address) => expect(extract(`pay ${address} now`).unreadable).toEqual([address]),
);

test("hashes and random ids are no wallets", () => {
  const hex = Buffer.from(HASH).toString("hex");
  const text = `tx 0x${hex}, commit ${hex.slice(0, 40)}, MyVeryLongAbstractFactoryBeanNames`;
  expect(extract(text)).toMatchObject({ entities: [], unreadable: [] });
  expect(valuesIn(`https://files.example/d/${solana}`)).toHaveLength(1);
});
