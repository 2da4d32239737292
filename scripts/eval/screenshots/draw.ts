/** Draws chats under conditions that real screenshots have. Needs the DejaVu and Noto Emoji fonts. */
import sharp, { type Sharp } from "sharp";
import type { Chat } from "./chats.ts";

const WIDTH = 1080;
const HEIGHT = 2340;
const LINE = 62;
const EMOJI = ["🔥", "👉", "💰", "✅", "🙏"];

interface Look {
  readonly background: string;
  readonly bubbles: readonly [theirs: string, mine: string];
  readonly ink: string;
  readonly emoji?: boolean;
}

const LIGHT: Look = { background: fill("#fff"), bubbles: ["#e9e9eb", "#d6f5c3"], ink: "#111" };
const DARK: Look = { background: fill("#0e1621"), bubbles: ["#182533", "#2b5278"], ink: "#f2f2f2" };

function fill(colour: string): string {
  return `<rect width="100%" height="100%" fill="${colour}"/>`;
}

/** Doodles on a cloudy photograph, showing through the bubbles. */
const WALLPAPER: Look = {
  background: `<filter id="clouds"><feTurbulence baseFrequency="0.006" numOctaves="4" seed="3"/></filter>
    <pattern id="doodles" width="170" height="190" patternUnits="userSpaceOnUse">
      <g fill="none" stroke="#3d6b3a" stroke-width="4"><circle cx="40" cy="44" r="24"/>
      <path d="M95 30l22 40h-44zM20 130q25-45 50 0t50 0M130 110h28v40h-28z"/></g></pattern>
    ${fill("#9fc490")}<rect width="100%" height="100%" filter="url(#clouds)"/>${fill("url(#doodles)")}`,
  bubbles: ["#ffffffe8", "#e3fdd0e8"],
  ink: "#111",
};

function screen({ bubbles }: Chat, look: Look): Sharp {
  let top = 260;
  let emoji = 0;
  const decorate = (): string => (look.emoji ? ` ${EMOJI[emoji++ % EMOJI.length]} ` : "");
  const drawn = bubbles.map((lines, index) => {
    const [x, y, height] = [index % 2 ? 190 : 30, top, lines.length * LINE + 80];
    top += height + 40;
    const text = lines.map(
      (line, row) =>
        `<text x="${x + 30}" y="${y + (row + 1) * LINE}">${line.replaceAll("{}", decorate)}</text>`,
    );
    return `<rect x="${x}" y="${y}" width="860" height="${height}" rx="36" fill="${look.bubbles[index % 2]}"/>
      ${text.join("")}<text x="${x + 740}" y="${top - 56}" font-size="28" fill="#888">14:0${index}</text>`;
  });
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
      ${look.background}<g font-family="DejaVu Sans" font-size="42" fill="${look.ink}">${drawn.join("")}</g></svg>`),
  );
}

/** Large, bold letters on a gradient, as an advert has. */
function banner({ bubbles }: Chat): Sharp {
  const lines = bubbles
    .flat()
    .map((line, row) => `<text x="40" y="${100 + row * 96}">${line.replaceAll("{}", "")}</text>`);
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="1400" height="790">
      <linearGradient id="sky"><stop stop-color="#31106b"/><stop offset="1" stop-color="#0b5c8a"/></linearGradient>
      ${fill("url(#sky)")}<g font-family="DejaVu Sans" font-weight="bold" font-size="64" fill="#ffd84a">${lines.join("")}</g></svg>`),
  );
}

/** As Telegram sends a photo. */
function compressed(image: Sharp, height = 1280, quality = 80): Promise<Buffer> {
  return image.resize({ height }).jpeg({ quality }).toBuffer();
}

/** Tilted, skewed and a little out of focus, with glare and the screen's own stripes. */
async function photographed(image: Sharp, degrees: number): Promise<Buffer> {
  const glare = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="glare" cx="0.7" cy="0.25"><stop stop-color="#fff" stop-opacity="0.4"/>
      <stop offset="1" stop-opacity="0.3"/></radialGradient>
    <pattern id="stripes" width="13" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(17)">
      <rect width="13" height="5" opacity="0.1"/></pattern>${fill("url(#glare)")}${fill("url(#stripes)")}</svg>`;
  const lit = await image.composite([{ input: Buffer.from(glare) }]).toBuffer();
  const desk = { background: "#5a4632" };
  const held = await sharp(lit)
    .rotate(degrees, desk)
    .affine([1, 0.03, 0, 1], desk)
    .blur(1.6)
    .toBuffer();
  return compressed(sharp(held));
}

export const CONDITIONS: Readonly<Record<string, (chat: Chat, index: number) => Promise<Buffer>>> =
  {
    plain: (chat, index) => compressed(screen(chat, index % 2 ? DARK : LIGHT)),
    wallpaper: (chat) => compressed(screen(chat, WALLPAPER)),
    emoji: (chat, index) =>
      compressed(screen(chat, { ...(index % 2 ? LIGHT : DARK), emoji: true })),
    "small and blurry": (chat) => compressed(screen(chat, LIGHT), 720, 50),
    sideways: async (chat, index) =>
      sharp(await compressed(screen(chat, LIGHT)))
        .rotate([90, 180, 270, 110][index], { background: "#fff" })
        .toBuffer(),
    banner: (chat) => compressed(banner(chat), 720),
    "photo of a screen": (chat, index) =>
      photographed(screen(chat, index % 2 ? DARK : LIGHT), [3, -5, 8, -2][index] ?? 0),
  };
