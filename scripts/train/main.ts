import { runParts } from "../run-parts.ts";

await runParts("train", {
  hosts: () => import("./hosts.ts"),
  messages: () => import("./messages.ts"),
});
