import { sha256 } from "@noble/hashes/sha2.js";
import { createBase58check } from "@scure/base";
import { expect, test } from "vitest";
import { maskSecrets } from "../../src/entities/secrets.ts";
import { extract, SEED, valuesIn, WALLETS } from "./samples.ts";

const BYTES = sha256(Buffer.from("a key that guards nothing"));
const HEX = Buffer.from(BYTES).toString("hex");
const WIF = createBase58check(sha256).encode(Uint8Array.from([0x80, ...BYTES, 1]));
const NUMBERED = SEED.split(" ")
  .map((word, index) => `${index + 1}. ${word}`)
  .join("\n");

test.each([
  ["seed_phrase", `Mine: ${SEED}`, "Mine: [hidden]"],
  ["seed_phrase", NUMBERED, "1. [hidden]"],
  ["seed_phrase", SEED.replace("sausage", "sausge").toUpperCase(), "[hidden]"],
  ["private_key", `private key: 0x${HEX}`, "private key: [hidden]"],
  ["private_key", `is ${WIF} ok`, "is [hidden] ok"],
  ["private_key", JSON.stringify([...BYTES, ...BYTES]), "[hidden]"],
  ["card_number", "card 4111 1111 1111 1111 12/28", "card [hidden] 12/28"],
  ["card_number", "４１１１-１１１１-１１１１-１１１１", "[hidden]"],
  ["card_number", "VCB 378282246310005", "VCB [hidden]"],
  ["one_time_code", "G-482913 is your verification code", "G-[hidden] is your verification code"],
  ["one_time_code", "the OTP they sent, 482913, ok?", "the OTP they sent, [hidden], ok?"],
  ["one_time_code", "Your code is 4 8 2 9 1 3", "Your code is [hidden]"],
  ["one_time_code", "Mã OTP của bạn là 839201.", "Mã OTP của bạn là [hidden]."],
  ["one_time_code", "Код для входа в Telegram: 48291", "Код для входа в Telegram: [hidden]"],
  [
    "one_time_code",
    "I gave the code my bank sent, 4829.",
    "I gave the code my bank sent, [hidden].",
  ],
  [
    "one_time_code",
    "he asked for the code, it was 48291",
    "he asked for the code, it was [hidden]",
  ],
  ["one_time_code", "я назвала им код из банка, 4829", "я назвала им код из банка, [hidden]"],
  ["one_time_code", "cvv 123", "cvv [hidden]"],
])("%s in %s", (kind, text, masked) => {
  expect(extract(text, { region: "US" })).toEqual({
    entities: [],
    needRegion: [],
    unreadable: [],
    secrets: [kind],
  });
  expect(maskSecrets(text)).toBe(masked);
});

test.each([
  [HEX, "[hidden]"],
  ["this one: 482913", "this one: [hidden]"],
  ["I gave my password, it is Hunter2!x what now?", "I gave my password, it is [hidden] what now?"],
  ["я сказал пароль qwerty12", "я сказал пароль [hidden]"],
  ["my password is hunter2", "my password is [hidden]"],
  ["https://ann:s3cret@mail.example/?pin=77", "https://ann:[hidden]@mail.example/?pin=[hidden]"],
])("%s is masked as a precaution, with no warning", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(extract(text).secrets).toEqual([]);
});

test.each([
  `tx hash 0x${HEX}`,
  "Use promo code 123456, zip code 20500",
  "your password is expired",
  "I gave my password and lost $1500",
  "forgot your password, call: 0912 345 678",
  `no password needed, send to: ${WALLETS.tron}`,
  "my code fails on port 8080",
  "order 482913 cost 250000, call +44 (7400) 123456 or see a.example/482913",
  "IBAN DE89 3704 0044 0532 0130 00",
  "order 4111 1111 1111 1112",
  `${WALLETS.evm} or +1 202 555 0143`,
  "Please come home early today because your father will cook dinner for the whole family",
])("%s is no secret", (text) => expect(maskSecrets(text)).toBe(text));

test.each([
  [`https://drain.example/in?id=5&w=${SEED.replaceAll(" ", "+")}`, "https://drain.example/in?id=5"],
  ["https://a.example/reset?token=abc&key=k1&sig=s&X-Amz-Signature=1", "https://a.example/reset"],
  ["https://a.example/in?to=ann%40mail.example&keyword=x", "https://a.example/in?keyword=x"],
  ["https://drain.example/pay/4111111111111111/ok", "https://drain.example/pay"],
  [`https://drain.example/?private_key=${HEX}&otp=482913`, "https://drain.example"],
])("a link is looked up without the secret in it: %s", (text, value) => {
  expect(valuesIn(text)).toEqual([value]);
});

test("a coin's contract is not taken for a login token", () => {
  const link = `https://swap.example/?token=${WALLETS.evm}`;
  expect(valuesIn(link)).toEqual([link, WALLETS.evm]);
});
