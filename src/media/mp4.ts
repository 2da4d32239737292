/** Just enough of the container behind MP4, MOV, M4A and 3GP to route a file and to pipe it. */

interface Box {
  readonly type: string;
  readonly start: number;
  /** Where its content starts. */
  readonly body: number;
  readonly end: number;
}

const HEADER = 8;
const LONG_HEADER = 16;
/** Far more than a real file has side by side. */
const MAX_BOXES = 20_000;
const OFFSET_TABLES: Readonly<Record<string, number>> = { stco: 4, co64: 8 };

/** The boxes that lie side by side in a range, up to the first that does not fit in it. */
function boxesIn(file: Buffer, from: number, to: number): Box[] {
  const boxes: Box[] = [];
  for (let start = from; start + HEADER <= to && boxes.length < MAX_BOXES; ) {
    const stated = file.readUInt32BE(start);
    const long = stated === 1 && start + LONG_HEADER <= to;
    // A size of 0 means "to the end".
    const size = long ? Number(file.readBigUInt64BE(start + HEADER)) : stated || to - start;
    const body = start + (long ? LONG_HEADER : HEADER);
    const end = start + size;
    if (end < body || end > to) break;
    boxes.push({ type: file.toString("latin1", start + 4, start + HEADER), start, body, end });
    start = end;
  }
  return boxes;
}

function boxesAt(file: Buffer, path: readonly string[]): Box[] {
  return path.reduce<Box[]>(
    (parents, type) =>
      parents
        .flatMap((parent) => boxesIn(file, parent.body, parent.end))
        .filter((box) => box.type === type),
    [{ type: "", start: 0, body: 0, end: file.length }],
  );
}

/** Which tracks a file has. Nothing if its index or its data is cut short. */
export function mp4Tracks(file: Buffer): { video: boolean; sound: boolean } | undefined {
  const handlers = boxesAt(file, ["moov", "trak", "mdia", "hdlr"]).map(({ body }) =>
    file.toString("latin1", body + 8, body + 12),
  );
  if (handlers.length === 0 || boxesAt(file, ["mdat"]).length === 0) return undefined;
  return { video: handlers.includes("vide"), sound: handlers.includes("soun") };
}

/**
 * Phones write the index after the data, and a reader on a pipe cannot go back. Moving the index
 * to the front lets ffmpeg work with no temporary file, and with no right to open any file.
 */
export function withIndexFirst(file: Buffer): Buffer {
  const [index] = boxesAt(file, ["moov"]);
  const [data] = boxesAt(file, ["mdat"]);
  if (!index || !data || index.start < data.start) return file;

  const moved = Buffer.from(file.subarray(index.start, index.end));
  for (const [type, width] of Object.entries(OFFSET_TABLES)) {
    for (const table of boxesAt(moved, ["moov", "trak", "mdia", "minf", "stbl", type])) {
      // Files here are far below 4 GB, so only the last four bytes of an offset count.
      for (let at = table.body + 8 + width - 4; at + 4 <= table.end; at += width) {
        const offset = moved.readUInt32BE(at);
        if (offset < index.start) moved.writeUInt32BE(offset + moved.length, at);
      }
    }
  }
  return Buffer.concat([
    file.subarray(0, data.start),
    moved,
    file.subarray(data.start, index.start),
    file.subarray(index.end),
  ]);
}
