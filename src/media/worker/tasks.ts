import type { Reading } from "../reading.ts";

/** What the worker process can do, and what each task gives. */
export interface Results {
  readPicture: Reading;
  readPdf: Reading;
  toJpeg: Buffer;
  amrToWav: Buffer;
}

export interface TaskInput {
  readonly bytes: Buffer;
  readonly extension: string;
}

export interface Task<Name extends keyof Results = keyof Results> {
  readonly name: Name;
  readonly input: TaskInput;
}
