import type { Entity } from "../../../../model/entity.ts";
import { type Incident, isRemoved, type Ruling } from "../../../../model/incident.ts";
import { isBad } from "../../../../model/verdict.ts";
import { penaltyFor } from "../../../../moderation/policy.ts";
import { MESSAGE_LIMIT, paragraphs, plain, quoted } from "../../../../render/text.ts";
import { formatted } from "../../../send.ts";
import { unlessRefused } from "../refusals.ts";
import type { Group } from "../state/groups.ts";
import type { GroupDeps } from "../state/index.ts";
import type { Enforcer } from "./enforcer.ts";
import { blockRemoves, openRulings } from "./incident-card.ts";

/** The incident as it is now, and the locale key of what could not be done, if anything. */
export interface Ruled {
  readonly incident: Incident;
  readonly problem?: string | undefined;
  /** False when the ruling was not open any more, as on a second tap. */
  readonly changed: boolean;
}

type Step = Omit<Ruled, "changed">;

const withRuling = (incident: Incident, ruling: Ruling): Incident => ({
  ...incident,
  rulings: [...incident.rulings, ruling],
});

/** Carries out what an admin decided. The caller has checked their rights. */
export class Rulings {
  constructor(
    private readonly deps: GroupDeps,
    private readonly enforcer: Enforcer,
  ) {}

  async apply(group: Group, seen: Incident, ruling: Ruling): Promise<Ruled> {
    const ruled = await this.withCurrent(seen, async (current): Promise<Ruled> => {
      if (!openRulings(current).includes(ruling)) return { incident: current, changed: false };
      const step = await this[ruling](current, group);
      await this.deps.incidents.update(step.incident);
      return { ...step, changed: step.incident !== current };
    });
    // These reach other incidents, each of which takes its own turn.
    if (ruling === "clear" && ruled.changed) await this.acquitOthers(ruled.incident);
    if (ruling === "block" && ruled.changed) {
      const entities = seen.entities.map(({ entity }) => entity);
      await this.deps.hooks.each((hooks) => hooks.blocked?.(group.id, entities));
    }
    return ruled;
  }

  private withCurrent<T>(seen: Incident, work: (current: Incident) => Promise<T>): Promise<T> {
    const { incidents, inSendersTurn } = this.deps;
    const { chatId, sender } = seen.post;
    return inSendersTurn(`${chatId} ${sender.id}`, async () =>
      work((await incidents.get(seen.id)) ?? seen),
    );
  }

  private async clear(incident: Incident, group: Group): Promise<Step> {
    const { groups } = this.deps;
    const entities = (test: (result: Incident["entities"][number]) => boolean): Entity[] =>
      incident.entities.filter(test).map(({ entity }) => entity);
    // What nothing was known against needs no pass, which would outlast a later listing.
    if (incident.rulings.includes("block"))
      await groups.unlist(
        group.id,
        entities(() => true),
      );
    await groups.enlist(
      group.id,
      "allow",
      entities(({ verdict }) => isBad(verdict)),
    );
    const acquitted = await this.acquit(incident, group);
    if (!acquitted) return { incident, problem: "group-refused-lift" };
    if (isRemoved(incident)) await this.restore(incident, group);
    else await this.enforcer.notices.retract(incident.post);
    return { incident: withRuling(acquitted, "clear") };
  }

  private async dismiss(incident: Incident): Promise<Step> {
    return { incident: withRuling(incident, "dismiss") };
  }

  private async block(incident: Incident, group: Group): Promise<Step> {
    const entities = incident.entities.map(({ entity }) => entity);
    const added = await this.deps.groups.enlist(group.id, "block", entities);
    const step = blockRemoves(incident) ? await this.remove(incident) : { incident };
    if (added.length < entities.length) return { ...step, problem: "group-list-full" };
    return { ...step, incident: withRuling(step.incident, "block") };
  }

  private async remove(incident: Incident): Promise<Step> {
    const { post } = incident;
    if (isRemoved(incident) || post.messageId === undefined) return { incident };
    if (await this.isAdminNow(incident)) return { incident, problem: "group-refused-admin" };
    if (!(await this.enforcer.remove(post))) return { incident, problem: "group-refused-remove" };
    await this.enforcer.notices.retract(post);
    return { incident: withRuling({ ...incident, refused: undefined }, "remove") };
  }

  private async ban(incident: Incident): Promise<Step> {
    if (await this.isAdminNow(incident)) return { incident, problem: "group-refused-admin" };
    if ((await this.enforcer.penalties.impose(incident.post, "ban")) === "refused") {
      return { incident, problem: "group-refused-ban" };
    }
    const step = await this.remove(incident);
    return { ...step, incident: withRuling({ ...step.incident, penalty: "ban" }, "ban") };
  }

  private isAdminNow({ post }: Incident): Promise<boolean> {
    return this.deps.admins.include(post.chatId, post.sender.id);
  }

  /** Takes back a strike, and each penalty that needed it. Gives nothing if Telegram refuses. */
  private async acquit(incident: Incident, group: Group): Promise<Incident | undefined> {
    const { incidents } = this.deps;
    const { post } = incident;
    const all = await incidents.against(post.chatId, { senderId: post.sender.id });
    const others = all.filter(({ id }) => id !== incident.id);
    const stillEarned = penaltyFor(others.filter(({ strike }) => strike).length, group.settings);
    const bannedByAdmin = others.some(({ rulings, penalty }) => penalty && rulings.includes("ban"));
    const unearned = incident.strike && !stillEarned ? others.filter((other) => other.penalty) : [];

    if (!bannedByAdmin) {
      for (const penalty of new Set([incident, ...unearned].map((each) => each.penalty))) {
        if (penalty && !(await this.enforcer.penalties.lift(post, penalty))) return undefined;
      }
      for (const other of unearned) await incidents.update({ ...other, penalty: undefined });
    }
    return { ...incident, strike: false, penalty: undefined, refused: undefined };
  }

  /** A wrong listing may have hit many members. Their texts stay in /log, so as not to flood. */
  private async acquitOthers({ post: { chatId }, entities }: Incident): Promise<void> {
    const { groups, incidents } = this.deps;
    const group = await groups.get(chatId);
    if (!group) return;
    for (const { entity } of entities) {
      for (const seen of await incidents.against(chatId, { entityKey: entity.key })) {
        await this.withCurrent(seen, async (other) => {
          const baseless = other.entities.every((result) => group.lists.isAllowed(result.entity));
          if (!baseless || other.rulings.includes("ban")) return;
          const acquitted = await this.acquit(other, group);
          if (acquitted) await incidents.update(acquitted);
        });
      }
    }
  }

  /** An admin has vouched for the text, so its links come back as they were. */
  private async restore({ post, text }: Incident, { id, t }: Group): Promise<void> {
    if (text.trim() === "") return;
    const heading = t.rich("group-restored", { name: quoted(post.sender.name ?? "", 64) });
    const whole = paragraphs(heading, text);
    const options = { disable_notification: true, message_thread_id: post.topicId };
    for (const part of whole.text.length <= MESSAGE_LIMIT ? [whole] : [heading, plain(text)]) {
      await unlessRefused(this.deps.api.sendMessage(id, ...formatted(part, options)));
    }
  }
}
