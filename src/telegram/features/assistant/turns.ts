import type { Speaker } from "../../../store/conversations.ts";

/** Why an answer was cut short. Only `stopped`, by the person's button, keeps what was written. */
export type Interruption = "stopped" | "edited" | "cleared" | "closing";

export interface Turn {
  /** Its `reason` is an `Interruption`. */
  readonly signal: AbortSignal;
  /** Waits for the speaker's answers that are being written, since a follow-up needs them. */
  inOrder(): Promise<unknown>;
}

interface Running extends Speaker {
  readonly messageId: number;
  readonly controller: AbortController;
  over?: Promise<unknown>;
  /** Until then it is being checked, and a slow check must delay no other question. */
  answering?: boolean;
}

type Which = Partial<Speaker & { messageId: number }>;

/** The questions that are being answered. */
export class Turns {
  private readonly running = new Set<Running>();

  /** Runs the work on a question, which takes over from the work on its earlier wording. */
  async take(speaker: Speaker, messageId: number, work: (turn: Turn) => Promise<void>) {
    this.interrupt({ ...speaker, messageId }, "edited");
    const running: Running = { ...speaker, messageId, controller: new AbortController() };
    const inOrder = (): Promise<unknown> => {
      const earlier = this.matching(speaker).filter(({ answering }) => answering);
      running.answering = true;
      return Promise.all(earlier.map(({ over }) => over));
    };
    this.running.add(running);
    const done = work({ signal: running.controller.signal, inOrder });
    running.over = done.catch(() => undefined);
    await done.finally(() => this.running.delete(running));
  }

  interrupt(which: Which, why: Interruption): void {
    for (const { controller } of this.matching(which)) controller.abort(why);
  }

  /** Interrupts a person's answers, and waits until none of them will write anything more. */
  async end(personId: number, why: Interruption): Promise<void> {
    this.interrupt({ personId }, why);
    await Promise.all(this.matching({ personId }).map((running) => running.over));
  }

  private matching({ personId, chatId, messageId }: Which): Running[] {
    return [...this.running].filter(
      (running) =>
        (personId ?? running.personId) === running.personId &&
        (chatId ?? running.chatId) === running.chatId &&
        (messageId ?? running.messageId) === running.messageId,
    );
  }
}
