import { existsSync } from "node:fs";

type Parts = Record<string, () => Promise<{ run(corpus: string): Promise<void> }>>;

/**
 * The command line of a script that takes a corpus folder and, optionally, some of its parts. The
 * `slow` ones take minutes, and run only when they are named.
 */
export async function runParts(script: string, usual: Parts, slow: Parts = {}): Promise<void> {
  const [corpus, ...named] = process.argv.slice(2);
  const parts = { ...usual, ...slow };
  const names = Object.keys(parts);
  if (!corpus || !existsSync(corpus) || named.some((name) => !names.includes(name))) {
    console.error(`Usage: npm run ${script} -- CORPUS_FOLDER [${names.join(" | ")}]...`);
    process.exitCode = 2;
    return;
  }
  const chosen = named.length > 0 ? named : Object.keys(usual);
  for (const [name, load] of Object.entries(parts)) {
    if (!chosen.includes(name)) continue;
    console.log(`\n== ${name} ==`);
    await (await load()).run(corpus);
  }
  for (const name of named.length > 0 ? [] : Object.keys(slow)) {
    console.log(`\nNot run, as it takes minutes: npm run ${script} -- ${corpus} ${name}`);
  }
}
