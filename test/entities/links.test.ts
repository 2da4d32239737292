import { describe, expect, test } from "vitest";
import { extractEntities } from "../../src/entities/extract.ts";
import { extract, valuesIn } from "./samples.ts";

describe("links", () => {
  test.each([
    ["Pay at usps-redeliver.top/pay. Reply STOP", "https://usps-redeliver.top/pay"],
    ["HTTPS://EVIL.TOP/Abc", "https://evil.top/Abc"],
    ["(see https://wiki.example/Foo_(bar))", "https://wiki.example/Foo_(bar)"],
    ["«https://evil.top/a», ok", "https://evil.top/a"],
    ["open my-bank.app:8443/login", "https://my-bank.app:8443/login"],
    ["claim at airdrop.zip/claim", "https://airdrop.zip/claim"],
    ["http://3232235777/login", "http://192.168.1.1/login"],
    ["https://u:pw@evil.top/a?utm_source=x&id=5&password=abc#top", "https://evil.top/a?id=5"],
    ["Ссылка:drain.top.Спасибо", "drain.top"],
    ["get it at free.cc", "free.cc"],
    ["https://a.example/work_at_home.pdf", "https://a.example/work_at_home.pdf"],
    ["Visit Drain.Top now", "drain.top"],
    ["👉drainer.com👈", "drainer.com"],
    ["аррӏе.com", "xn--80ak6aa92e.com"],
    ["зайдите на пример.рф", "xn--e1afmkfd.xn--p1ai"],
  ])("%s", (text, value) => expect(valuesIn(text)).toEqual([value]));

  test.each([
    "evil-site[.]com",
    "evil-site (dot) com",
    "evil-site {.} com",
    "evil-site . com",
    "evil-site dot com",
    "evil-site chấm com",
    "evil-site точка ком",
    "evil-site,com",
    "evil-site•com",
    "evil-site。com",
    "www evil-site com",
    "e v i l - s i t e . c o m",
    "ev\u200bil-si\u2060te.c\u00adom",
    "ｅｖｉｌ－ｓｉｔｅ．ｃｏｍ",
    "𝐞𝐯𝐢𝐥-ⓢⓘⓣⓔ.🅲🅾🅼",
    "ᴇᴠɪʟ-ꜱɪᴛᴇ.ᴄᴏᴍ",
    "e̶v̶i̶l̶-site.com",
    "🇪\u200b🇻\u200b🇮\u200b🇱-site.com",
    "evil-site.соm",
  ])("sees through %s", (text) => expect(valuesIn(`go: ${text} now`)).toEqual(["evil-site.com"]));

  test.each([
    "hxxps[:]//drain[.]example/login",
    "hXXps[://]drain(.)example[/]login",
    "https:// drain .example/login",
    "drain[.]example slash login",
  ])("restores %s", (text) => expect(valuesIn(text)).toEqual(["https://drain.example/login"]));

  test.each([
    "report.pdf, app.apk, main.py, README.md, node.js, v1.2.3, notes.zip",
    "I went home.It was late.So I slept.No problem",
    "missed the train.so walking.now home",
    "Low balance.Top up today",
    "the dot com bubble and a polka dot dress",
    "user.name = data.id; this.app.run()",
    "т.е. г.Москва, ул.Ленина и т.д.",
    "TP.HCM Q.1, ThS.BS Lan",
    "server 192.168.1.1",
    "Falei ontem,com ele",
    "/start@some_bot, meet @5pm",
  ])("finds nothing in %s", (text) => expect(valuesIn(text)).toEqual([]));

  test("a name before the at sign is not the host", () => {
    expect(extract("https://bank.com@evil.top/x").entities).toMatchObject([
      { value: "https://evil.top/x", sightings: [{ nameBeforeAt: "bank.com" }] },
    ]);
  });

  test("only a link that cannot be tapped counts as a warning", () => {
    const isDefanged = (text: string) => extract(text).entities[0]?.sightings[0].defanged ?? false;
    expect(["hxxps://evil.top/a", "evil[.]top"].map(isDefanged)).toEqual([true, true]);
    expect(["https://evil.top/a[.]b", "ev\u200bil.top"].map(isDefanged)).toEqual([false, false]);
  });

  test.each([
    ["drain.top (dot) com", "drain.top"],
    ["drain.top @ google.com", "drain.top"],
    ["https://drain.top (at) google.com", "https://drain.top"],
    ["t.me/fake_help [.] x", "fake_help"],
  ])("a live link is not lost by mending what follows it: %s", (text, value) => {
    const found = extract(text).entities.find((entity) => entity.value === value);
    expect(found?.sightings).toEqual([{ place: "text" }]);
  });

  test("one link in two places is one entity, seen twice", () => {
    const { entities } = extractEntities(
      [
        { place: "text", text: "http://www.drain.example/a/?utm_source=x" },
        { place: "hidden_link", text: "https://drain.example/a", shownAs: "here" },
      ],
      {},
    );
    expect(entities).toMatchObject([
      {
        spellings: ["http://www.drain.example/a", "https://drain.example/a"],
        sightings: [{ place: "text" }, { place: "hidden_link", shownAs: "here" }],
      },
    ]);
  });

  test("a name is no site, unless it advertises one", () => {
    const found = (text: string) => extractEntities([{ place: "sender_name", text }], {}).entities;
    expect(found("Anna.li")).toEqual([]);
    expect(found("Visit drain.example")).toMatchObject([{ value: "drain.example" }]);
  });
});

describe("accounts", () => {
  test.each([
    "@Fake_Help",
    "＠fake_help",
    "@ fake_help",
    "t.me/Fake_Help",
    "t,me/fake_help",
    "https://telegram.me/fake_help",
    "telegram.dog/fake_help",
    "fake_help.t.me",
    "https://t.me/s/fake_help",
    "tg://resolve?domain=fake_help",
    "https://web.telegram.org/k/#@fake_help",
    "Telegram: fake_help",
    "в телеграм fake_help",
  ])("Telegram: %s", (text) => {
    expect(extract(text).entities).toMatchObject([{ type: "telegram", value: "fake_help" }]);
  });

  test.each([
    ["t.me/joinchat/AbCdEf123456", ["https://t.me/+AbCdEf123456"]],
    ["t.me/some_bot?start=ref1", ["some_bot", "https://t.me/some_bot?start=ref1"]],
    ["t.me/+12025550143 wa.me/12025550143?text=hi", ["+12025550143"]],
    ["zalo.me/0912345678", ["+84912345678"]],
    ["facebook.com/Lan.Nguyen.99 m.me/lan.nguyen.99", ["lan.nguyen.99"]],
    ["m.facebook.com/profile.php?id=100012345678901", ["100012345678901"]],
    ["tiktok.com/@abcde", ["https://tiktok.com/@abcde"]],
  ])("%s", (text, values) => expect(valuesIn(text)).toEqual(values));

  test.each([
    "John.Doe@gmail.com.",
    "mailto:john.doe@gmail.com?subject=hi",
    "john.doe (at) gmail (dot) com",
    "john.doe at gmail dot com",
    "john.doe @ gmail . com",
    "john.doe a còng gmail chấm com",
  ])("e-mail: %s", (text) => {
    expect(extract(text).entities).toMatchObject([{ type: "email", value: "john.doe@gmail.com" }]);
  });
});
