import type { InboxStore } from "../../store/inbox.ts";
import type { Ending } from "./attempts.ts";
import type { Entry } from "./lane.ts";

/** From this many replays on, an update may be what crashes the process. */
const SUSPECT_AT = 3;
const GUILTY_AT = 7;

export interface Replays {
  /** Notes that updates left by an earlier run are about to be tried again. */
  note(entries: readonly Entry[]): Promise<void>;
  isSuspect(entry: Entry): boolean;
  /** Gives a suspect its turn. `work` is told whether it has crashed the process too often. */
  inTurn(entry: Entry, work: (guilty: boolean) => Promise<Ending>): Promise<Ending>;
}

/**
 * Finds an update that crashes the process. A crash says nothing about which update caused it, so
 * those that outlive several run one at a time, and only the one that is running takes the blame.
 */
export function createReplays(store: InboxStore): Replays {
  let lastTurn: Promise<unknown> = Promise.resolve();
  const isSuspect = ({ replays }: Entry): boolean => replays >= SUSPECT_AT;
  // On a full disk the count is lost, and the update is still worth trying.
  const count = (entries: readonly Entry[]): Promise<void> =>
    store.countReplay(entries.map(({ position }) => position)).catch(() => undefined);

  return {
    isSuspect,
    async note(entries) {
      const ordinary = entries.filter((entry) => !isSuspect(entry));
      if (ordinary.length > 0) await count(ordinary);
    },
    inTurn(entry, work) {
      const turn = lastTurn.then(async () => {
        await count([entry]);
        return work(entry.replays >= GUILTY_AT);
      });
      lastTurn = turn;
      return turn;
    },
  };
}
