/** The worker process. It decodes one file at a time, and loads each library on first use. */
import { type MediaOutcome, Refusal } from "../failure.ts";
import type { Ocr } from "./ocr.ts";
import type { Results, Task, TaskInput } from "./tasks.ts";

let engine: Promise<Ocr> | undefined;

function ocr(): Promise<Ocr> {
  engine ??= import("./ocr.ts").then(({ startOcr }) => startOcr());
  return engine;
}

const TASKS: { [Name in keyof Results]: (input: TaskInput) => Promise<Results[Name]> } = {
  async readPicture(input) {
    const { openImage, toGrey } = await import("./images.ts");
    const image = await openImage(input);
    const { pages = 1 } = await image.metadata();
    const grey = await toGrey(image);
    const [{ readPicture }, recognise] = await Promise.all([import("./picture.ts"), ocr()]);
    const reading = await readPicture(grey, recognise);
    return pages > 1 ? { ...reading, gaps: [...reading.gaps, "first_picture_only"] } : reading;
  },
  readPdf: async ({ bytes }) => (await import("./pdf.ts")).readPdf(bytes, ocr),
  toJpeg: async (input) => (await import("./images.ts")).toJpeg(input),
  amrToWav: async ({ bytes }) => (await import("./amr.ts")).amrToWav(bytes),
};

async function perform({ name, input }: Task): Promise<MediaOutcome<unknown>> {
  try {
    return { ok: true, value: await TASKS[name](input) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, why: error.why, params: error.params };
    // A library that does not load is the installation's fault. Any other error is the file's.
    const broken = error instanceof Error && /Cannot find|Could not load/.test(error.message);
    return { ok: false, why: broken ? "media_failed" : "file_damaged" };
  }
}

process.on("message", (task: Task) => {
  void perform(task).then((outcome) => process.send?.(outcome));
});
process.on("disconnect", () => process.exit());
// Ctrl+C reaches the whole process group, and the bot still needs this process while it drains.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
