import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Update } from "grammy/types";
import { Refusal } from "./refusal.ts";

const OFF_BY_DEFAULT = ["chat_member", "message_reaction", "message_reaction_count"];

export interface PollRequest {
  offset?: number;
  limit?: number;
  timeout?: number;
  allowed_updates?: readonly string[];
}

/** Telegram's queue of updates: each stays until a poll's offset, or a webhook's 200, confirms it. */
export class UpdateQueue {
  nextId = 1000;
  /** How many updates there have ever been. */
  pushed = 0;
  webhook: { url: string; secret: string | undefined } | undefined;
  /** The last `allowed_updates`. Empty means Telegram's default. */
  allowed: readonly string[] = [];
  private queue: Update[] = [];
  private head = 0;
  private polls = 0;
  private delivering = false;
  private readonly events = new EventEmitter().setMaxListeners(0);

  get unconfirmed(): number {
    return this.queue.length - this.head;
  }

  /** Gives nothing for a kind that the bot has not asked for. */
  push(content: Omit<Update, "update_id"> & { update_id?: number }): Update | undefined {
    const kind = Object.keys(content).find((key) => key !== "update_id") ?? "";
    const wanted =
      this.allowed.length > 0 ? this.allowed.includes(kind) : !OFF_BY_DEFAULT.includes(kind);
    if (!wanted) return undefined;
    const update = { ...content, update_id: content.update_id ?? this.nextId++ };
    this.queue.push(update);
    this.pushed++;
    this.events.emit("change");
    void this.deliver();
    return update;
  }

  async confirmed(): Promise<void> {
    while (this.unconfirmed > 0) await once(this.events, "confirmed");
  }

  /** Resolves when the bot next asks for updates, by a poll or by setting a webhook. */
  nextRequest(): Promise<unknown> {
    return once(this.events, "asked");
  }

  async poll(request: PollRequest, gone: AbortSignal): Promise<Update[]> {
    if (this.webhook) {
      const reason = "can't use getUpdates method while webhook is active; use deleteWebhook first";
      throw new Refusal(409, reason);
    }
    const { offset = 0, limit = 100, timeout = 0 } = request;
    this.allowed = request.allowed_updates ?? this.allowed;
    while ((this.queue[this.head]?.update_id ?? offset) < offset) this.head++;
    this.afterConfirming();
    const mine = ++this.polls;
    this.events.emit("asked");
    this.events.emit("change");
    if (this.unconfirmed === 0 && timeout > 0) {
      const timer = setTimeout(() => this.events.emit("change"), timeout * 1000);
      await once(this.events, "change", { signal: gone }).catch(() => undefined);
      clearTimeout(timer);
    }
    if (mine !== this.polls) throw new Refusal(409, "terminated by other getUpdates request");
    // An update that arrives below the waiting poll's offset is lost, as it is at Telegram.
    const batch = this.queue.slice(this.head, this.head + Math.min(limit, 100));
    return batch.filter(({ update_id }) => update_id >= offset);
  }

  setWebhook(webhook: UpdateQueue["webhook"]): void {
    this.webhook = webhook;
    if (webhook) this.events.emit("asked");
    void this.deliver();
  }

  dropPending(): void {
    this.head = this.queue.length;
    this.afterConfirming();
  }

  private afterConfirming(): void {
    if (this.head > 10_000) {
      this.queue = this.queue.slice(this.head);
      this.head = 0;
    }
    this.events.emit("confirmed");
  }

  private async deliver(): Promise<void> {
    if (this.delivering) return;
    this.delivering = true;
    // Only ever to this machine, whatever address a test has registered.
    while (this.unconfirmed > 0 && this.webhook?.url.startsWith("http://127.0.0.1:")) {
      const response = await fetch(this.webhook.url, {
        method: "POST",
        headers: { "x-telegram-bot-api-secret-token": this.webhook.secret ?? "" },
        body: JSON.stringify(this.queue[this.head]),
      }).catch(() => undefined);
      await response?.body?.cancel();
      if (response?.ok) this.head++;
      else await sleep(50);
      this.afterConfirming();
    }
    this.delivering = false;
  }
}
