import { isLink } from "../model/entity.ts";
import { compareVerdicts } from "../model/verdict.ts";
import { cannotBeThreat } from "../signals/sites.ts";
import { type Row, resultOf } from "./entity-result.ts";
import type { Lookups } from "./lookups.ts";
import { ownHostOf } from "./own-host.ts";
import type { CheckRequest } from "./request.ts";
import { DEPTH_NOTES, type Worksheet } from "./worksheet.ts";

/** Each costs a call. `all` is bounded too, and asking again goes on where it stopped. */
const MOST_CALLS = { few: 3, all: 10 } as const;

export interface SecondPassDeps {
  readonly lookups: Pick<Lookups, "first" | "second" | "cachedSecond">;
  readonly budgetIsShort: () => Promise<boolean> | boolean;
}

/** Worse verdicts first; then links, whose live checks can find what no list knows yet. */
function byImportance(a: Row, b: Row): number {
  return (
    compareVerdicts(resultOf(a).verdict, resultOf(b).verdict) ||
    Number(isLink(b.entity)) - Number(isLink(a.entity))
  );
}

/** Fetches evidence. It can only add to what the first pass found, and its absence is only noted. */
export async function secondPass(
  { lookups, budgetIsShort }: SecondPassDeps,
  sheet: Worksheet,
  request: CheckRequest,
  progress: () => void,
): Promise<void> {
  const depth = request.secondPass ?? "few";
  if (depth === "none") return;
  const note = (code: string): void => {
    sheet.findings.push({ code, source: "service", severity: "info" });
  };

  const asked = sheet.rows.filter((row) => row.asked);
  for (const row of asked) row.second = await lookups.cachedSecond(row.entity);
  const wanted = asked
    .filter((row) => row.first?.ok && !row.second)
    .filter((row) => depth === "all" || !cannotBeThreat(row.entity))
    .sort(byImportance);
  if (wanted.length === 0) return;
  if (depth === "few" && (await budgetIsShort())) return note(DEPTH_NOTES.waits);

  async function askInDepth(row: Row): Promise<void> {
    const outcome = await lookups.second(row.entity, request);
    if (outcome.ok) row.second = outcome.value;
    else note(DEPTH_NOTES.failed);
    progress();
  }

  /** A deep check covers a page's host. For the other pages, one call asks about them all. */
  async function askAboutHosts(rows: readonly Row[]): Promise<void> {
    const pages = rows.flatMap((row) => {
      const host = ownHostOf(row.entity);
      return host ? { row, host } : [];
    });
    const outcomes = await lookups.first(
      pages.map(({ host }) => host),
      request,
    );
    pages.forEach(({ row }, index) => {
      const outcome = outcomes[index];
      if (outcome?.ok) row.host = outcome.value;
      else note(DEPTH_NOTES.failed);
    });
    progress();
  }

  const most = MOST_CALLS[depth];
  await Promise.all([...wanted.slice(0, most).map(askInDepth), askAboutHosts(wanted.slice(most))]);
}
