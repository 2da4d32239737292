#!/usr/bin/env node
import { dispatch } from "./cli/dispatch.ts";

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const code = await dispatch(process.argv.slice(2));
// Exits once the output is written, since a call that was given up on may still hold a socket.
process.stdout.write("", () => process.exit(code));
