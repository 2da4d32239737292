import { onTestFinished } from "vitest";
import { startFakePlatform } from "../fakes/platform.ts";
import { FakeTelegram } from "../fakes/telegram.ts";
import { BaseWorld, type WorldOptions } from "./base-world.ts";
import { BotProcess, freePort } from "./process.ts";

/** `dist/main.js run` in a process of its own, on the real clock and at Telegram's real pace. */
export class BuiltWorld extends BaseWorld {
  private process: BotProcess | undefined;

  protected get running(): boolean {
    return this.process?.running ?? false;
  }

  protected get ended(): Promise<unknown> {
    return this.process?.exited ?? Promise.resolve();
  }

  /** Resolves once the bot asks for updates. Throws, with its output, if it exits first. */
  async start(): Promise<void> {
    const asked = this.telegram.updates.nextRequest();
    const onLine = (line: string): void => this.record(line);
    this.process = new BotProcess({ env: this.env, cwd: this.dataDir, onLine });
    await Promise.race([asked, this.ended]);
    if (!this.running) throw new Error(`Exit ${await this.ended}:\n${this.logText}`);
  }

  /** Sends SIGTERM, and gives the exit code. */
  async stop(): Promise<number | string | undefined> {
    return this.process?.signal("SIGTERM");
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.process?.signal("SIGKILL");
  }

  protected halt(): Promise<void> {
    return this.kill();
  }

  protected async idle(): Promise<void> {
    await this.process?.idle();
  }
}

/** As `startWorld`, for the built process. `npm test` builds it; by itself, vitest does not. */
export async function startBuiltWorld(options: WorldOptions = {}): Promise<BuiltWorld> {
  const env = { PORT: String(await freePort()), ...options.env };
  const [telegram, platform] = await Promise.all([FakeTelegram.start(), startFakePlatform()]);
  const world = new BuiltWorld(telegram, platform, { ...options, env });
  onTestFinished(() => world.close());
  if (options.start !== false) await world.start();
  return world;
}
