import type { Db } from "./database.ts";

/** Who wants later warnings: everyone who has not said otherwise. */
export interface RecallChoices {
  isOn(personId: number): Promise<boolean>;
  set(personId: number, on: boolean): Promise<void>;
}

export function recallChoices(database: Db): RecallChoices {
  const db = database.withTables<{ recall_refusals: { person_id: number } }>();
  return {
    async isOn(personId) {
      const refusal = db
        .selectFrom("recall_refusals")
        .selectAll()
        .where("person_id", "=", personId);
      return (await refusal.executeTakeFirst()) === undefined;
    },
    async set(personId, on) {
      const change = on
        ? db.deleteFrom("recall_refusals").where("person_id", "=", personId)
        : db
            .insertInto("recall_refusals")
            .values({ person_id: personId })
            .onConflict((conflict) => conflict.doNothing());
      await change.execute();
    },
  };
}
