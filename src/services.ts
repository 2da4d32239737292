import { join } from "node:path";
import { createSecondOpinion } from "./assistant/second-opinion.ts";
import { createAttachmentExaminer } from "./check/attachments.ts";
import { createChecker } from "./check/checker.ts";
import { createLookups, type Lookups } from "./check/lookups.ts";
import { reportFindings } from "./check/reports.ts";
import type { Checker } from "./check/request.ts";
import { type Config, lendsKey } from "./config.ts";
import type { Media } from "./media/media.ts";
import type { Assessment } from "./model/assessment.ts";
import type { Log } from "./model/log.ts";
import type { Payer } from "./model/payer.ts";
import type { Clock } from "./model/time.ts";
import { createPlatform, type Platform } from "./platform/platform.ts";
import { type Locales, loadLocales, type Translator } from "./render/locales.ts";
import { createLinkExpander } from "./signals/links/expand.ts";
import { createThreatLists, type ThreatLists } from "./signals/lists/lists.ts";
import { type Checks, checkStore } from "./store/checks.ts";
import { DATABASE_FILE, type Db, openDatabase } from "./store/database.ts";
import { type People, peopleStore } from "./store/people.ts";
import { type Reports, reportStore } from "./store/reports.ts";
import { type RetentionStore, retentionStore } from "./store/retention.ts";

type CheckListener = (assessment: Assessment, payer: Payer) => void;

/** Everything below Telegram, built once and passed to whatever needs it. */
export interface Services {
  readonly config: Config;
  readonly log: Log;
  readonly clock: Clock;
  readonly locales: Locales;
  readonly db: Db;
  readonly platform: Platform;
  readonly lookups: Lookups;
  readonly lists: ThreatLists;
  /** The decoders and their queue. */
  readonly media: Media;
  readonly checker: Checker;
  readonly people: People;
  readonly checks: Checks;
  readonly reports: Reports;
  readonly retention: RetentionStore;
  /** Calls the listener after every check, wherever it was asked for. */
  onChecked(listener: CheckListener): void;
  /** For a message that answers no update. */
  translatorFor(personId: number): Promise<Translator>;
  close(): Promise<void>;
}

export interface ServiceOptions {
  readonly clock: Clock;
  readonly log: Log;
  readonly timeoutCap?: number;
  /** Wraps the checker, to count its verdicts. */
  readonly decorate?: ((checker: Checker) => Checker) | undefined;
  /**
   * A second database for people, groups and their records, so that a trial leaves the real ones
   * alone. The cache, the budget and the threat lists stay shared.
   */
  readonly recordsFile?: string;
  readonly sampleList?: { readonly name: string; readonly entries: string[] };
}

export async function openServices(config: Config, options: ServiceOptions): Promise<Services> {
  const { clock, log, timeoutCap, recordsFile, sampleList } = options;
  const main = await openDatabase(join(config.dataDir, DATABASE_FILE));
  const db = recordsFile ? await openDatabase(join(config.dataDir, recordsFile)) : main;
  const shared = { config, db: main, clock, log };

  if (lendsKey(config)) {
    log.warn({}, "DOS_API_KEY is being sent to CHAT_BASE_URL, another server; set CHAT_API_KEY");
  }

  const locales = loadLocales();
  const people = peopleStore(db, clock);
  const reports = reportStore(db, clock);
  const platform = createPlatform({ ...shared, timeoutCap });
  const lookups = createLookups({ ...shared, platform });
  const lists = createThreatLists({ ...shared, sample: sampleList });
  const attachments = createAttachmentExaminer({ ...shared, platform });
  const listeners: CheckListener[] = [];
  const checker = createChecker({
    onChecked(assessment, payer) {
      for (const listener of listeners) listener(assessment, payer);
    },
    defaultRegion: config.defaultRegion,
    lookups,
    budgetIsShort: () => platform.budget.isShort(),
    sources: [lists.match, lists.gaps, reportFindings(reports)],
    expandLink: createLinkExpander({ config }),
    examineAttachment: attachments.examine,
    secondOpinion: createSecondOpinion({ platform, log }),
  });

  return {
    ...{ config, log, clock, locales, db, platform, lookups, lists, people, reports },
    checker: options.decorate?.(checker) ?? checker,
    media: attachments.media,
    checks: checkStore(db),
    retention: retentionStore(db, clock),
    onChecked: (listener) => void listeners.push(listener),
    async translatorFor(personId) {
      const { language, telegramLanguage } = await people.get(personId);
      return locales.translator(language ?? telegramLanguage);
    },
    async close() {
      await attachments.close();
      for (const each of new Set([db, main])) await each.destroy();
    },
  };
}
