import { createHash } from "node:crypto";
import type { Enforcer } from "./act/enforcer.ts";
import type { Guard } from "./guard.ts";
import { unlessRefused } from "./refusals.ts";
import type { Scanner } from "./scan/scanner.ts";
import type { GroupDeps } from "./state/index.ts";

export function createGuard(deps: GroupDeps, scanner: Scanner, enforcer: Enforcer): Guard {
  const { admins, groups, hooks, members } = deps;
  return {
    extend: hooks.add,
    group: groups.get,
    groupOfToken: groups.ofToken,
    async groupsOf(personId) {
      const found = await Promise.all((await members.groupsOf(personId)).map(groups.get));
      return found.filter((group) => group !== undefined);
    },
    async admins(chatId) {
      const visible = (await admins.of(chatId)).filter(
        (admin) => !admin.isBot && !admin.isAnonymous,
      );
      return visible.map(({ id, name, username }) => ({ id, name, username }));
    },
    async revisit(post, entities) {
      await unlessRefused(scanner.revisit(post, entities));
    },
    async alert(ref, finding) {
      const group = await groups.get(ref.chatId);
      if (!group) return;
      const key = createHash("sha256")
        .update(JSON.stringify([ref.sender.id, finding]))
        .digest("base64url");
      const decision = {
        action: "alert",
        cause: "profile",
        strike: false,
        entities: [],
        findings: [finding],
      } as const;
      await enforcer.enforce(
        group,
        { ref, text: "", punishable: false },
        decision,
        `finding ${key}`,
      );
    },
  };
}
