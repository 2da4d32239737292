import { runParts } from "../run-parts.ts";

await runParts("eval", {
  entities: () => import("./entities.ts"),
  screenshots: () => import("./screenshots.ts"),
  hosts: () => import("./hosts.ts"),
  messages: () => import("./messages.ts"),
  "second-opinion": () => import("./second-opinion.ts"),
});
