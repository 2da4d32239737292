import { backlogStore } from "../../../../store/group-backlog.ts";
import { memberStore } from "../../../../store/group-members.ts";
import { groupStore } from "../../../../store/groups.ts";
import { incidentStore } from "../../../../store/incidents.ts";
import type { FeatureDeps } from "../../../feature.ts";
import { createHooks } from "../hooks.ts";
import { createAdmins } from "./admins.ts";
import { createEdits } from "./edits.ts";
import { createGroups } from "./groups.ts";
import { createTurns } from "./in-turn.ts";
import { createMembers } from "./members.ts";

/** What every part of the feature shares. */
export type GroupDeps = ReturnType<typeof withGroupState>;

export function withGroupState(deps: FeatureDeps) {
  const { api, clock, db, locales, log } = deps;
  const store = groupStore(db);
  const members = createMembers(memberStore(db), clock);
  return {
    ...deps,
    groupStore: store,
    groups: createGroups(store, locales),
    members,
    admins: createAdmins(api, members, clock),
    incidents: incidentStore(db, clock),
    backlogStore: backlogStore(db, clock),
    edits: createEdits(),
    hooks: createHooks(log),
    /** Whoever reads an incident in order to change it does so in its sender's turn. */
    inSendersTurn: createTurns(),
  };
}
