import { on } from "node:events";
import { clearLine, createInterface, cursorTo } from "node:readline";
import { readLines, TEXT_LIMIT } from "../input.ts";

const PROMPT = "> ";
/** Lines that come faster than anyone types were pasted, and are one message. */
const PASTE_GAP = 20;

export interface Console {
  /** What is typed or piped. The next is asked for when the last has been dealt with. */
  readonly lines: AsyncIterable<string>;
  print(text: string): void;
  close(): void;
}

/** A pipe's lines are echoed, so that the output reads as a conversation. */
function piped(): Console {
  async function* lines(): AsyncGenerator<string> {
    for await (const line of readLines(process.stdin, TEXT_LIMIT)) {
      const text = line ?? "…".repeat(TEXT_LIMIT);
      if (text.trim() !== "") console.log(PROMPT + text.slice(0, 200));
      yield text;
    }
  }
  return { lines: lines(), print: console.log, close: () => undefined };
}

/** Breaks lines between words, and carries each line's frame and indent over. */
function wrapped(text: string, columns: number): string {
  return text.replace(/^([│·]? *)(.+)$/gm, (_, indent: string, words: string) => {
    // An emoji takes two columns.
    const room = Math.max(columns - indent.length - 3, 20);
    const parts = words.match(new RegExp(`\\S.{0,${room}}(?= |$)|\\S+`, "g")) ?? [];
    return indent + parts.join(`\n${indent.replace("·", " ")}`);
  });
}

function interactive(): Console {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, output: stdout, prompt: PROMPT });
  const pasted: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  let asking = false;
  reader.on("line", (line) => {
    pasted.push(line);
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A paste that ends without a line break has its last line still waiting for Enter.
      if (reader.line === "") reader.emit("text", pasted.splice(0).join("\n"));
    }, PASTE_GAP);
  });
  const texts = on(reader, "text", { close: ["close"] });
  let closed = false;
  reader.on("close", () => {
    closed = true;
  });

  function ask(): void {
    asking = !closed;
    if (asking) reader.prompt(true);
  }

  async function* lines(): AsyncGenerator<string> {
    ask();
    for await (const [text] of texts) {
      asking = false;
      yield text;
      ask();
    }
  }

  return {
    lines: lines(),
    // The bot can speak at any time, so what is half typed is drawn again below.
    print(text) {
      if (asking) {
        clearLine(stdout, 0);
        cursorTo(stdout, 0);
      }
      console.log(wrapped(text, stdout.columns));
      if (asking) ask();
    },
    close: () => reader.close(),
  };
}

export function openConsole(): Console {
  return process.stdin.isTTY && process.stdout.isTTY ? interactive() : piped();
}
