/** Runs work after all earlier work with the same key has ended, however it ended. */
export type InTurn = <T>(key: string | number, work: () => Promise<T>) => Promise<T>;

export function createTurns(): InTurn {
  const last = new Map<string | number, Promise<unknown>>();
  return (key, work) => {
    const result = last.get(key)?.then(work) ?? work();
    const leave = (): void => {
      if (last.get(key) === ended) last.delete(key);
    };
    const ended = result.then(leave, leave);
    last.set(key, ended);
    return result;
  };
}
