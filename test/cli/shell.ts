import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./operator-shell.ts";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

interface Options {
  readonly input?: string | Uint8Array;
  readonly env?: Record<string, string | undefined>;
  readonly cwd?: string;
}

/** Runs the built command in an empty folder, with no address but those that a test gives it. */
export async function doubletake(args: string[], { input = "", env, cwd }: Options = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd: cwd ?? scratchFolder(),
    env: {
      PATH: process.env.PATH,
      LANG: "en",
      THREAT_FEEDS: "none",
      EXPAND_LINKS: "false",
      ...env,
    },
  });
  child.stdin.on("error", () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}
