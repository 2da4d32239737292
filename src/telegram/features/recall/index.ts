import { condemnIfKnown, matchWatched, recheckJob } from "../../../jobs/recheck.ts";
import type { EntityResult } from "../../../model/assessment.ts";
import type { FoundEntity } from "../../../model/entity.ts";
import { SECOND } from "../../../model/time.ts";
import { cannotBeThreat } from "../../../signals/sites.ts";
import type { StoredCheck } from "../../../store/checks.ts";
import { recallChoices } from "../../../store/recall-choices.ts";
import { watchedStore } from "../../../store/watched.ts";
import type { Feature, FeatureDeps } from "../../feature.ts";
import type { Guard } from "../groups/guard.ts";
import { revisitBlocked } from "./blocks.ts";
import { recallCommand } from "./command.ts";
import { PostBuffer } from "./posts.ts";
import { createTeller, type OnRecalled } from "./telling.ts";

const isDangerous = ({ verdict }: EntityResult): boolean => verdict === "dangerous";

/** The entities whose verdict may yet get worse. */
function open(results: readonly EntityResult[]): FoundEntity[] {
  return results.flatMap((result) =>
    isDangerous(result) || cannotBeThreat(result.entity) ? [] : result.entity,
  );
}

/** Keeps an eye on what was checked, and goes back to its messages when it turns out dangerous. */
export function recallFeature(deps: FeatureDeps, guard: Guard, onRecalled?: OnRecalled): Feature {
  const { db, clock, config, lists, verdicts } = deps;
  const watched = watchedStore(db, clock, config.recheckAfter);
  const choices = recallChoices(db);
  const posts = new PostBuffer(watched);
  const tell = createTeller(deps, guard, watched, onRecalled);
  const recheck = recheckJob(deps, watched);

  async function settled({ personId, replyId, assessment, createdAt }: StoredCheck): Promise<void> {
    if (await choices.isOn(personId)) {
      const entities = open(assessment.entities);
      await watched.hold([{ chatId: personId, messageId: replyId, entities, seenAt: createdAt }]);
    }
    // What one person has just learnt is news to the others who asked, but not to them.
    for (const { entity, findings } of assessment.entities.filter(isDangerous)) {
      await posts.flush();
      await watched.told({ chatId: personId }, [entity.key]);
      await condemnIfKnown(watched, entity, findings);
    }
  }

  /** Work that must see the posts which are still in memory. */
  const afterFlush =
    <Args extends unknown[]>(work: (...args: Args) => Promise<void>) =>
    async (...args: Args): Promise<void> => {
      await posts.flush();
      await work(...args);
    };

  verdicts.extend({ settled });
  lists.onRefresh(afterFlush(() => matchWatched(watched, lists)));
  guard.extend({
    judged: (post, results) => posts.add(post, open(results), clock()),
    blocked: afterFlush((chatId, entities) => revisitBlocked(guard, watched, chatId, entities)),
    moved: afterFlush(watched.dropChat),
    left: afterFlush(watched.dropChat),
  });

  return {
    composer: recallCommand(choices, watched),
    commands: [{ name: "recall", menus: ["private"] }],
    jobs: [
      { ...recheck, run: afterFlush(recheck.run) },
      { name: "recall", every: SECOND, run: afterFlush(tell) },
    ],
    // Once written, their rows go with the rest.
    forget: () => posts.flush(),
    close: () => posts.flush(),
  };
}
