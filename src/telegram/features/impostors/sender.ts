import { setTimeout as sleep } from "node:timers/promises";
import type { Contribution } from "../../../check/request.ts";
import type { Finding, Params } from "../../../model/assessment.ts";
import type { Origin } from "../../../model/content.ts";
import type { Account } from "../../../model/post.ts";
import { HOUR, SECOND } from "../../../model/time.ts";
import type { AdminLinks } from "../../../store/admin-links.ts";
import type { FeatureDeps } from "../../feature.ts";
import type { Guard, GuardedGroup } from "../groups/guard.ts";
import { isRefusal } from "../groups/refusals.ts";
import { likenessOf, posesAsStaff } from "./likeness.ts";

const MOST_GROUPS = 30;
/** The verdict waits for this comparison, so a slow Telegram may not hold it up for long. */
const PATIENCE = 3 * SECOND;
/** For this long after opening a group's link, a person also hears who is not its admin. */
const ASKING_FOR = HOUR;

/** What one group says about one sender. Of several answers, only the earliest kind is given. */
const ANSWERS = ["fake_admin", "fake_staff", "hidden_admin", "real_admin", "not_an_admin"] as const;

interface Answer {
  readonly origin: Origin;
  readonly code: (typeof ANSWERS)[number];
  readonly params: Params;
}

/** Whether a person is in a group now. Rejects when Telegram cannot say. */
export async function isMember(
  { api }: Pick<FeatureDeps, "api">,
  chatId: number,
  personId: number,
): Promise<boolean> {
  try {
    const member = await api.getChatMember(chatId, personId);
    return member.status === "restricted"
      ? member.is_member
      : member.status !== "left" && member.status !== "kicked";
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

function compare(
  origin: Origin,
  { title: group }: GuardedGroup,
  admins: readonly Account[],
  asking: boolean,
): Answer[] {
  const answer = (code: Answer["code"], more?: Params): Answer[] => [
    { origin, code, params: { group, ...more } },
  ];
  const account = { id: 0, ...origin };
  if (admins.some(({ id }) => id === account.id)) return answer("real_admin");
  const copied = admins.find((admin) => likenessOf(account, admin));
  const poses = posesAsStaff(account, group);
  // Real admins hide their accounts too, so a hidden name counts neither way.
  if (origin.kind === "hidden") return copied || poses || asking ? answer("hidden_admin") : [];
  if (copied) return answer("fake_admin", { admin: copied.name ?? "" });
  if (poses) return answer("fake_staff");
  return asking ? answer("not_an_admin") : [];
}

function toFinding({ code, params }: Answer): Finding {
  return {
    code,
    params,
    source: "sender",
    severity: code.startsWith("fake_") ? "suspicious" : "info",
  };
}

/** Compares the senders of forwarded messages with the admins of the groups that a person is in. */
export function createSenderCheck(
  deps: FeatureDeps,
  guard: Guard,
  links: AdminLinks,
): (personId: number, origins: readonly Origin[]) => Promise<Contribution> {
  async function groupsOf(personId: number): Promise<{ group: GuardedGroup; asking: boolean }[]> {
    const opened = await links.of(personId);
    const linked = await Promise.all(opened.map(({ chatId }) => guard.group(chatId)));
    const all = [...linked, ...(await guard.groupsOf(personId))].filter(
      (group) => group !== undefined,
    );
    const since = deps.clock() - ASKING_FOR;
    return [...new Map(all.map((group) => [group.id, group])).values()].map((group) => ({
      group,
      asking: opened.some(({ chatId, openedAt }) => chatId === group.id && openedAt > since),
    }));
  }

  async function ask(
    personId: number,
    origins: readonly Origin[],
    group: GuardedGroup,
    asking: boolean,
  ): Promise<Answer[] | "unknown"> {
    try {
      const admins = await guard.admins(group.id);
      const answers = origins.flatMap((origin) => compare(origin, group, admins, asking));
      // Nothing about a group is told to someone who has left it.
      return answers.length > 0 && (await isMember(deps, group.id, personId)) ? answers : [];
    } catch (err) {
      if (isRefusal(err)) return [];
      deps.log.warn({ err, chatId: group.id }, "a sender could not be compared with the admins");
      return "unknown";
    }
  }

  return async (personId, all) => {
    const origins = all.filter(
      (origin) => origin.kind === "hidden" || (origin.kind === "user" && origin.id !== personId),
    );
    const groups = origins.length > 0 ? await groupsOf(personId) : [];
    if (groups.length === 0) return {};

    const late = sleep(PATIENCE, "unknown" as const, { ref: false });
    const results = await Promise.all(
      groups
        .slice(0, MOST_GROUPS)
        .map(({ group, asking }) => Promise.race([ask(personId, origins, group, asking), late])),
    );
    const answers = results.flatMap((result) => (result === "unknown" ? [] : result));
    const given = origins.flatMap((origin) => {
      const own = answers.filter((answer) => answer.origin === origin);
      const first = ANSWERS.find((code) => own.some((answer) => answer.code === code));
      return own.filter(({ code }) => code === first);
    });
    const incomplete = results.includes("unknown") || groups.length > MOST_GROUPS;
    const whys = [
      incomplete && "admins_unknown",
      given.some(({ code }) => code === "hidden_admin") && "sender_hidden",
    ];
    return {
      findings: given.map(toFinding),
      notChecked: whys.flatMap((why) => (why ? { subject: "sender", why } : [])),
    };
  };
}
