import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DatabaseInUseError, lockDatabase } from "../../src/store/lock.ts";
import { scratchFolder } from "../cli/operator-shell.ts";

const HOLDER = `
  import { lockDatabase } from "./src/store/lock.ts";
  const release = lockDatabase(process.argv[1]);
  console.log("locked");
  process.stdin.resume().on("end", release);`;

test("a second process is refused, until the first is gone, even by kill -9", async () => {
  const path = join(scratchFolder(), "doubletake.db");
  const options = ["--import=tsx", "--input-type=module", "--eval", HOLDER, path];
  const first = spawn(process.execPath, options);
  onTestFinished(() => void first.kill("SIGKILL"));
  await once(first.stdout, "data");
  expect(() => lockDatabase(path)).toThrow(DatabaseInUseError);

  first.kill("SIGKILL");
  await once(first, "close");
  expect(() => lockDatabase(path)()).not.toThrow();
});
