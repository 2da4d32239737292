import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "grammy/types";

/** Album items and forwards that follow each other within this time get one answer. */
const BURST_GAP = 600;
/** As many as Telegram lets a person forward at once. */
const LARGEST_BURST = 100;

/** The reason of a signal whose check was stopped with no other to take over its reply. */
export const CANCELLED = "cancelled";

interface Run {
  readonly messages: readonly Message[];
  readonly controller: AbortController;
  /** Whether another message of a burst may still join. */
  gathering: boolean;
  /** Settles when this run has stopped touching its reply. */
  stopped?: Promise<unknown>;
  /** Settles when its messages are answered, by it or by the run that took over. */
  answered?: Promise<unknown>;
  successor?: Run;
}

type Work<T> = (messages: readonly Message[], signal: AbortSignal) => Promise<T>;

/**
 * The checks under way in private chats. An edit, or the next message of a burst, takes over from
 * the check that it concerns, so that they end in one reply.
 */
export class Runs {
  private readonly byChat = new Map<number, Set<Run>>();

  /**
   * Gives the result of `work`, or nothing if a later message took over. Even then it waits for the
   * answer, since its update must stay in the inbox until there is one.
   */
  async start<T>(message: Message, mayGather: boolean, work: Work<T>): Promise<T | undefined> {
    const runs = this.byChat.get(message.chat.id) ?? new Set();
    const inBurst = mayGather && Boolean(message.forward_origin ?? message.media_group_id);
    const isSame = (other: Message): boolean => other.message_id === message.message_id;
    const previous =
      [...runs].find((run) => run.messages.some(isSame)) ??
      [...runs].find((run) => inBurst && run.gathering && run.messages.length < LARGEST_BURST);
    const run: Run = {
      messages: [...(previous?.messages ?? []).filter((other) => !isSame(other)), message].sort(
        (a, b) => a.message_id - b.message_id,
      ),
      controller: new AbortController(),
      gathering: previous?.gathering ?? inBurst,
    };
    if (previous) {
      previous.successor = run;
      previous.controller.abort();
      runs.delete(previous);
    }
    this.byChat.set(message.chat.id, runs.add(run));

    const result = this.perform(run, previous, work);
    run.stopped = result.catch(() => undefined);
    run.answered = run.stopped.then((): unknown => run.successor?.answered ?? result);
    try {
      await run.answered;
      return run.successor ? undefined : await result;
    } finally {
      runs.delete(run);
      if (this.byChat.get(message.chat.id)?.size === 0) this.byChat.delete(message.chat.id);
    }
  }

  /** Stops a chat's checks, and waits until none of them will write anything more. */
  async cancel(chatId: number): Promise<void> {
    const runs = [...(this.byChat.get(chatId) ?? [])];
    for (const run of runs) run.controller.abort(CANCELLED);
    await Promise.all(runs.map((run) => run.stopped));
  }

  private async perform<T>(
    run: Run,
    previous: Run | undefined,
    work: Work<T>,
  ): Promise<T | undefined> {
    const { signal } = run.controller;
    if (run.gathering) await sleep(BURST_GAP, undefined, { signal }).catch(() => undefined);
    run.gathering = false;
    await previous?.stopped;
    return signal.aborted ? undefined : work(run.messages, signal);
  }
}
