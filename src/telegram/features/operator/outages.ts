import type { Config } from "../../../config.ts";
import type { HealthEvent, HostName, Observers } from "../../../platform/types.ts";
import type { Translator } from "../../../render/locales.ts";

const PARTS: readonly HealthEvent["part"][] = ["key", "credit", "service"];

/** One thing that can fail, and how it stands. */
export interface Condition {
  /** Names it across restarts. */
  readonly problem: string;
  readonly host: HostName;
  readonly part: HealthEvent["part"];
  readonly state: HealthEvent["state"];
}

/** Follows the platform's health. Gives the way to list all that has shown its state in this run. */
export function watchConditions(
  config: Config,
  observers: Observers,
  onChange: () => void,
): () => Condition[] {
  const conditions = new Map<string, Condition>();

  function conditionOf({ host: given, part, state }: HealthEvent): Condition {
    // One key for both APIs is one thing to mend.
    const shared =
      given === "chat" && part === "key" && config.chat.apiKey === config.safety.apiKey;
    const host = shared ? "gateway" : given;
    return { problem: `${host}:${part}`, host, part, state };
  }

  function note(condition: Condition): void {
    conditions.set(condition.problem, condition);
    onChange();
  }

  observers.on("health", (event) => note(conditionOf(event)));
  // The platform knows nothing of an outage before a restart, so its first success ends that one.
  observers.on("call", ({ host, result }) => {
    if (result !== "ok") return;
    for (const part of PARTS) {
      const condition = conditionOf({ host, part, state: "back" });
      if (!conditions.has(condition.problem)) note(condition);
    }
  });
  return () => [...conditions.values()];
}

/** The variable that holds the key which a host is sent, if there is one. */
function keyVariable({ safety, chat }: Config, host: HostName): string | undefined {
  if (host === "chat") return chat.apiKey === safety.apiKey ? "DOS_API_KEY" : "CHAT_API_KEY";
  if (host === "gateway" && safety.apiKey) return "DOS_API_KEY";
  return safety.partnerKey && "DOSAFE_PARTNER_KEY";
}

/** What happened, what it means for users, and what to do. */
export function describe({ host, part, state }: Condition, config: Config, t: Translator): string {
  const variable = keyVariable(config, host);
  const key = part === "service" || variable ? part : "anonymous";
  const subject = t(`outage-host-${host}`);
  return t(`outage-${key}-${state}`, {
    subject,
    variable: variable ?? "",
    effect: t(host === "chat" ? "outage-effect-chat" : "outage-effect-safety"),
  });
}
