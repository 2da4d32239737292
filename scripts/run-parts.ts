import { existsSync } from "node:fs";

type Part = () => Promise<{ run(corpus: string): Promise<void> }>;

/** The command line of a script that takes a corpus folder and, optionally, some of its parts. */
export async function runParts(script: string, parts: Record<string, Part>): Promise<void> {
  const [corpus, ...chosen] = process.argv.slice(2);
  const names = Object.keys(parts);
  if (!corpus || !existsSync(corpus) || chosen.some((name) => !names.includes(name))) {
    console.error(`Usage: npm run ${script} -- CORPUS_FOLDER [${names.join(" | ")}]...`);
    process.exitCode = 2;
    return;
  }
  for (const [name, load] of Object.entries(parts)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n== ${name} ==`);
    await (await load()).run(corpus);
  }
}
