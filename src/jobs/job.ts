/** Work on a timer. It runs once at start-up, and two runs of one job never overlap. */
export interface Job {
  readonly name: string;
  /** Milliseconds between the end of one run and the start of the next. */
  readonly every: number;
  /** Finds what is due from the clock and the store, so that a restart loses nothing. */
  run(stopping: AbortSignal): Promise<void>;
}
