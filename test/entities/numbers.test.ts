import { describe, expect, test } from "vitest";
import { guessLanguage } from "../../src/entities/language.ts";
import { vietnameseAccount } from "../../src/entities/numbers/banks.ts";
import { extract, valuesIn } from "./samples.ts";

describe("phones", () => {
  test.each([
    "0912.345.678",
    "09 12 34 56 78",
    "(+84) 912 345 678",
    "+84 (0) 912 345 678",
    "zalo ID:84912345678",
    "LH0912345678",
    "o912 345 678",
    "09l2345678",
    "0912,345,678",
    "0912 chấm 345 chấm 678",
    "0912🌸345🌸678",
    "0️⃣9️⃣1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣",
    "⓪⑨①②③④⑤⑥⑦⑧",
    "⁰⁹¹²³⁴⁵⁶⁷⁸",
    "không chín một hai 345 678",
    "plus 84 912 345 678",
  ])("%s", (text) => expect(valuesIn(`ok ${text} nhé`, "VN")).toEqual(["+84912345678"]));

  test.each([
    ["US", "call (202) 555-0143 ext. 12", ["+12025550143"]],
    ["US", "two zero two five five five zero one four three", ["+12025550143"]],
    ["US", "+1 202 555 0143 24/7", ["+12025550143"]],
    ["US", "call 1-800-555-HELP", ["+18005554357"]],
    ["RU", "звоните 8 (912) 345-67-89", ["+79123456789"]],
    ["VN", "0912-345-678/0987654321", ["+84912345678", "+84987654321"]],
    ["DE", "Zahlung bis 06.11.2026, Ref ab2025550143cd, Rückruf +1 202 555 0143", ["+12025550143"]],
  ])("%s: %s", (region, text, values) => expect(valuesIn(text, region)).toEqual(values));

  test.each([
    ["US", "order 112-3456789-1234567, tracking 9400111899223197428490"],
    ["US", "at 1700000000, 2026-12-25 10:30:45, ISBN 978-0-306-40615-7"],
    ["US", "profit +1 234 567 USD at +10.762622, +106.660172"],
    ["VN", "Giá 1.500.000đ, ngày 12/03/2026, mã đơn 0912345678"],
    ["VN", "0912345xxx hoặc 0912***678, CCCD 079123456789"],
    ["VN", "tải file 500 MB 12345678 lượt"],
    ["RU", "Перевод 15 000 руб. 12.03.2026, заказ 9123456789"],
  ])("%s: nothing in %s", (region, text) => expect(valuesIn(text, region)).toEqual([]));
});

describe("the country of a national number", () => {
  const VIETNAMESE = "Liên hệ ngay 0912 345 678 để nhận quà";
  const assumed = (...given: Parameters<typeof extract>) =>
    extract(...given).entities[0]?.assumedRegion;

  test("is the user's, then the message's, then their language's, then the operator's", () => {
    const all = { region: "TW", language: "th", defaultRegion: "TW" };
    expect(assumed(VIETNAMESE, all)).toBe("TW");
    expect(assumed(VIETNAMESE, { ...all, region: undefined })).toBe("VN");
    expect(assumed("call 0912 345 678", { ...all, region: undefined })).toBe("TH");
    expect(assumed("call 0912 345 678", { language: "en", defaultRegion: "TW" })).toBe("TW");
  });

  test("is asked for, not guessed, when nothing implies one", () => {
    expect(extract("my new number is 07400 123456", { language: "en" })).toMatchObject({
      entities: [],
      needRegion: ["07400 123456"],
    });
  });

  test("is not assumed when the number is also written in full", () => {
    const { entities } = extract("0912345678 (+84 912 345 678)", { region: "VN" });
    expect(entities.map((entity) => entity.assumedRegion)).toEqual([undefined]);
  });

  test.each([
    ["Chuyen tien ngay de nhan qua", "vi"],
    ["Ваш аккаунт заблокирован", "ru"],
    ["Ваш рахунок заблоковано, підтвердіть дані", undefined],
    ["Please send the contract to Mr Nguyễn before the meeting on Friday", undefined],
  ])("%s is in %s", (text, language) => expect(guessLanguage(text)).toBe(language));
});

describe("bank accounts", () => {
  test.each([
    ["CK vào 0123456789 MB Bank Nguyen Van A", ["MB:0123456789"]],
    ["Ngân hàng: Techcombank\nSố tài khoản: 1903 6789 0120 15", ["TCB:19036789012015"]],
    ["STK 1234 5678 9012 3 Vietcombank", ["VCB:1234567890123"]],
    ["STK: 0912345678 (MB)", ["MB:0912345678"]],
    ["chuyển khoản BIDV cho em số 21510001234567", ["BIDV:21510001234567"]],
    ["Sacombank 060123456789\nVietinbank 102876543210", ["STB:060123456789", "CTG:102876543210"]],
    ["VCB: 0071000123456 (Lan), sdt 0912345678", ["VCB:0071000123456", "+84912345678"]],
    ["Vietcombank báo tài khoản bị khóa, gọi 0912345678", ["+84912345678"]],
    ["IBAN de89 3704 0044 0532 0130 00 BIC COBADEFF", ["IBAN:DE89370400440532013000"]],
    ["IBAN DE89 3704 0044 0532 0130 01", []],
  ])("%s", (text, values) => expect(valuesIn(text, "VN")).toEqual(values));

  test("the BIN of a VietQR code gives the same account as the bank's name", () => {
    expect(vietnameseAccount("970436", "0071000123456")?.value).toBe("VCB:0071000123456");
    expect(vietnameseAccount("000000", "0071000123456")).toBeUndefined();
  });
});
