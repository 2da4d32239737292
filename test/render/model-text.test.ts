import fc from "fast-check";
import { LinkifyIt } from "linkify-it";
import { describe, expect, test } from "vitest";
import { loadMarkdownReader } from "../../src/render/markdown.ts";
import { renderModelText, settledPart } from "../../src/render/model-text.ts";
import { inParts } from "../../src/render/parts.ts";
import { MESSAGE_LIMIT, type Text } from "../../src/render/text.ts";

const read = await loadMarkdownReader();

const render = (markdown: string): Text =>
  renderModelText(read(markdown), {
    referent: (name) => (name === "HANDLE_1" ? { type: "telegram", value: "helper" } : undefined),
    removed: "[removed]",
  });

const spans = ({ text, entities }: Text): string[] =>
  entities.map(({ type, offset, length }) => `${type}:${text.slice(offset, offset + length)}`);

/** What Telegram would look through for things to make tappable. */
function outsideCode({ text, entities }: Text): string {
  const units = text.split("");
  for (const { type, offset, length } of entities) {
    if (type === "code") units.fill("\n", offset, offset + length);
  }
  return units.join("");
}

describe("Markdown", () => {
  test("becomes Telegram's formatting", () => {
    const text = render("## Stop 😟\n\n**Don't *pay*** or ~~reply~~, see `Settings`.");
    expect(text.text).toBe("Stop 😟\n\nDon't pay or reply, see Settings.");
    expect(spans(text).sort()).toEqual([
      "bold:Don't pay",
      "bold:Stop 😟",
      "code:Settings",
      "italic:pay",
      "strikethrough:reply",
    ]);
  });

  test.each([
    [
      "Do:\n\n3. Hang up\n   - now\n4. Call\n\nDone",
      "Do:\n\n3. Hang up\n   • now\n4. Call\n\nDone",
    ],
    ["| a | b |\n|---|---|\n| 1 | 2 |", "a | b\n1 | 2"],
    ["> quote\n\n---\n\n```js\nx\n```", "quote\n\nx"],
    ["<b>1 & 2</b> **open", "<b>1 & 2</b> **open"],
    ["[your bank](https://evil.example) ![logo](https://evil.example/a.png)", "your bank logo"],
    ["⚪ Nothing known. ✅ Safe. ⚠️ Hm", "Nothing known. Safe. Hm"],
    ["Call 113, e.g. today...or pay $1,250.", "Call 113, e.g. today...or pay $1,250."],
  ])("%j reads as %j", (markdown, text) => {
    expect(render(markdown).text).toBe(text);
  });
});

describe("nothing can be tapped", () => {
  test.each([
    ["See https://evil.com/a.", "hxxps://evil[.]com/a"],
    ["See (evil.**com**)", "evil[.]com"],
    ["See evil&#46;com", "evil[.]com"],
    ["See ev\u200bil．com", "evil[.]com"],
    ["See <tg://resolve?domain=evil>", "tg://resolve?domain=evil"],
    ["Write to **@evil_support** now", "@evil_support"],
    ["Send /forget, then /recover.", "/forget"],
    ["Bạn mất 1.250.500đ.", "1.250.500"],
    ["Lose 10.000-20.000 USD", "10.000-20.000"],
    ["[HANDLE_1]: listed", "@helper"],
    ["Block HANDLE\\_1.", "@helper"],
  ])("%j", (markdown, code) => {
    expect(spans(render(markdown))).toEqual([`code:${code}`]);
  });

  test.each([
    "+1 (202) 555-0199",
    "(202) 555-0199",
    "18885550000",
    "1.800.555.000",
    "800, 555,\n0199",
    "`0912 345 678`",
    "0912**345**678",
    "1️⃣9️⃣0️⃣0️⃣ １２３４",
    "0x52908400098527886E0F7030069857D2E4169EE7",
    "[PHONE_7]",
  ])("the model's own %s is removed", (number) => {
    expect(render(`Use ${number} now`).text).toBe("Use [removed] now");
  });

  test.each([
    ["Call +1 202 55", "Call "],
    ["Call +1 202 ", "Call "],
    ["Go to evil.c", "Go to "],
    ["Hang up. ", "Hang up. "],
  ])("of %j, only %j is shown while it grows", (text, settled) => {
    expect(settledPart(text)).toBe(settled);
  });
});

describe("fuzz", () => {
  const fragment = fc.oneof(
    fc.constantFrom(
      ..."* ** _ ` ``` ~~ [ ] ( ) ![ ]( < > # - 1. | \\ &#46; &#64; . @ / : + 😀".split(" "),
      ..."evil com .com https:// t.me/ tg: www support 202 5550 199 HANDLE_1 ⚪ 🛑".split(" "),
      ...[" ", " ", "\n", "\n\n", "\t", "\u200b", "\u202e", "\ud83d", "．", "＠", "\n|-|-|\n"],
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const weighted = fc.oneof(
    { arbitrary: fragment, weight: 3 },
    fc.constantFrom("evil", ".", "com"),
  );
  const markdown = fc.array(weighted, { maxLength: 40, size: "max" }).map((all) => all.join(""));
  const linkify = new LinkifyIt({ fuzzyLink: true, fuzzyIP: true });

  function expectSendable(part: Text): void {
    const { text, entities } = part;
    expect(text).not.toMatch(/\p{Cs}|[\u202a-\u202e]|[🛑⚪]/u);
    for (const { type, offset, length } of entities) {
      expect(type).toMatch(/^(bold|italic|strikethrough|code)$/);
      expect(offset >= 0 && length > 0 && offset + length <= text.length).toBe(true);
      expect(text.slice(offset, offset + length)).not.toMatch(/\p{Cs}/u);
    }
    for (const code of entities.filter(({ type }) => type === "code")) {
      const touching = entities.filter(
        ({ offset, length }) => offset < code.offset + code.length && code.offset < offset + length,
      );
      expect(touching).toEqual([code]);
    }
    const open = outsideCode(part);
    expect(linkify.match(open)).toBeNull();
    expect(open).not.toMatch(/@\w|\d(?:[ ().-]?\d){6}/);
    expect(text).not.toMatch(/202\W?5550/);
  }

  test("any text, whole or half written, becomes a message with nothing to tap", () => {
    const property = fc.property(markdown, (text) => {
      expectSendable(render(text));
      expectSendable(render(settledPart(text)));
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });

  test("a long text is split into messages that Telegram takes, and loses nothing", () => {
    const property = fc.property(markdown, fc.integer({ min: 100, max: 400 }), (text, times) => {
      const whole = render(text.repeat(times).slice(0, 10_000));
      const parts = inParts(whole);
      const letters = (texts: Text[]) => texts.map((each) => each.text.replace(/\s/g, "")).join("");
      expect(letters(parts)).toBe(letters([whole]));
      for (const part of parts) {
        expect(part.text.length).toBeLessThan(MESSAGE_LIMIT - 400);
        expect(part.entities.length).toBeLessThanOrEqual(95);
        expect(outsideCode(part)).not.toMatch(/@\w/);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 25 });
  });
});
