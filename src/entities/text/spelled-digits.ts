import type { Rule } from "./rewrite.ts";

/** English, Vietnamese and Russian names, at the index of their digit. */
const NAMES = [
  "zero|oh|không|khong|ноль",
  "one|một|mot|один",
  "two|hai|два",
  "three|ba|три",
  "four|bốn|bon|четыре",
  "five|năm|nam|пять",
  "six|sáu|sau|шесть",
  "seven|bảy|bẩy|bay|семь",
  "eight|tám|tam|восемь",
  "nine|chín|chin|девять",
];

const DIGIT_OF: ReadonlyMap<string, string> = new Map(
  NAMES.flatMap((names, digit) => names.split("|").map((name) => [name, `${digit}`] as const)),
);

const NAME = `(?:${NAMES.join("|")})(?!\\p{L})`;
const FEWEST_DIGITS = 9;
const FEWEST_NAMES = 2;

function toDigits([written]: RegExpExecArray): string {
  const parts = written.toLowerCase().match(/\p{L}+|\d/gu) ?? [];
  const names = parts.filter((part) => DIGIT_OF.has(part));
  if (parts.length < FEWEST_DIGITS || names.length < FEWEST_NAMES) return written;
  return parts.map((part) => DIGIT_OF.get(part) ?? part).join("");
}

function zeroesForOs([written]: RegExpExecArray): string {
  const digits = written.replace(/\D/g, "").length;
  return digits >= 6 ? written.replace(/o/gi, "0") : written;
}

/** Restores long numbers written as "zero nine one two…" or with the letter O. */
export const SPELLED_DIGIT_RULES: readonly Rule[] = [
  {
    pattern: new RegExp(
      `(?<![\\p{L}\\d])(?:${NAME}|\\d)(?:[ ,.-]{0,2}(?:${NAME}|\\d)){8,15}`,
      "giu",
    ),
    to: toDigits,
  },
  {
    pattern: /(?<![\p{L}\d/=._-])[o\d](?:[ .-]?[o\d]){8,14}(?![\p{L}\d@]|\.[a-z])/giu,
    to: zeroesForOs,
  },
];
