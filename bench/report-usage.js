// Loaded into a measured process, to tell the benchmark what it used.
import { writeSync } from "node:fs";

process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const usage = { peakMb: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
  writeSync(2, `${JSON.stringify({ level: 30, msg: "usage", ...usage })}\n`);
});
