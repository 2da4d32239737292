import fc from "fast-check";
import { expect, test } from "vitest";
import { defang, join, quoted, withinLimit } from "../../src/render/text.ts";

test.each([
  ["https://drain.example/a.html", "hxxps://drain[.]example/a[.]html"],
  ["drain。example", "drain[.]example"],
  ["http://203.0.113.9/x", "hxxp://203.0.113[.]9/x"],
  ["invoice\u202efdp.exe", "invoicefdp[.]exe"],
  ["It costs 1.99. Pay now.", "It costs 1.99. Pay now."],
])("defangs %s", (text, expected) => {
  expect(defang(text)).toBe(expected);
});

test("whatever a stranger wrote stays inside one code span, within the limit", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300 }), (written) => {
      const { text, entities } = withinLimit(join(["Found: ", quoted(`a${written}`)]), 100);
      expect(text.length).toBeLessThanOrEqual(100);
      expect(text).not.toMatch(/[\p{Cf}\p{Cs}\n]/u);
      expect(entities).toEqual([{ type: "code", offset: 7, length: expect.any(Number) }]);
      expect(7 + (entities[0]?.length ?? 0)).toBeLessThanOrEqual(text.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
