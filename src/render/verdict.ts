import {
  type Assessment,
  type EntityResult,
  type Finding,
  type NotChecked,
  READ_FROM_PICTURE,
  REGION_NEEDED,
} from "../model/assessment.ts";
import { compareVerdicts, isBad } from "../model/verdict.ts";
import { adviceFor } from "./advice.ts";
import { countryName, MARKS, renderEntity, renderEntityResult } from "./entity.ts";
import { renderFinding, renderWhy } from "./findings.ts";
import type { Translator } from "./locales.ts";
import {
  bold,
  join,
  type Line,
  lines,
  MESSAGE_LIMIT,
  paragraphs,
  quoted,
  quotedBlock,
  type Text,
} from "./text.ts";

/** Items listed in each part, tried in turn until the reply fits, so that advice is never cut off. */
const ROOMS = [12, 6, 3, 1] as const;
/** Telegram ignores formatting past this, which would make the rest tappable. */
const MOST_FORMATTED = 100;
const READ_TEXT_PER_ITEM = 60;

export interface VerdictOptions {
  /** Every reason, and the evidence. */
  readonly detailed?: boolean;
  readonly footer?: Text | undefined;
}

export function renderHeadline(assessment: Assessment, t: Translator): Text {
  const { verdict, pending, entities } = assessment;
  if (pending && !isBad(verdict)) return join(["⏳ ", bold(t("verdict-pending"))]);
  const key = verdict === "nothing-known" && entities.length === 0 ? "empty" : verdict;
  return join([MARKS[verdict], bold(t(`verdict-${key}`)), t(`verdict-${key}-more`)], " ");
}

function renderEntities(
  results: readonly EntityResult[],
  t: Translator,
  room: number,
  detailed: boolean,
): Line[] {
  const sorted = results
    .filter(({ verdict }) => verdict !== "unchecked")
    .sort((a, b) => compareVerdicts(a.verdict, b.verdict));
  const rest = sorted.slice(room);
  return [
    ...sorted.slice(0, room).map((result) => renderEntityResult(result, t, detailed)),
    ...[...new Set(rest.map((result) => result.verdict))].map((verdict) => {
      const count = rest.filter((result) => result.verdict === verdict).length;
      return `${MARKS[verdict]} ${t(`entities-more-${verdict}`, { count })}`;
    }),
  ];
}

function renderMessageFindings(findings: readonly Finding[], t: Translator, room: number): Line[] {
  const mark = ({ source, severity }: Finding): string => {
    if (source === "secret") return "🔒";
    return severity === "info" ? "ℹ️" : MARKS[severity];
  };
  const read = findings.filter(({ code }) => code === READ_FROM_PICTURE);
  const others = findings.filter(({ code }) => code !== READ_FROM_PICTURE);
  const text = read.map(({ params }) => params?.text ?? "").join("\n\n");
  return [
    ...others
      .filter((finding, index) => index < Math.max(room, 4) || finding.source === "secret")
      .map((finding) => join([mark(finding), renderFinding(finding, t)], " ")),
    read.length > 0 && t("verdict-read-from-picture"),
    read.length > 0 && quotedBlock(text, room * READ_TEXT_PER_ITEM),
  ];
}

/** One line for each reason, naming the entities that it kept from being checked. */
function renderNotChecked(assessment: Assessment, t: Translator, room: number): Line[] {
  const name = ({ subject, why }: NotChecked): Text | undefined => {
    const entity = assessment.entities.find((result) => result.entity.value === subject)?.entity;
    if (!entity) return why === REGION_NEEDED ? quoted(subject) : undefined;
    const country = entity.assumedRegion && countryName(entity.assumedRegion, t);
    const shown = renderEntity(entity);
    return country ? t.rich("entity-read-as", { name: shown, country }) : shown;
  };
  const byReason = new Map<string, { why: Text; names: Text[] }>();
  for (const item of assessment.notChecked) {
    const why = renderWhy(item, t);
    const group = byReason.get(why.text) ?? { why, names: [] };
    const shown = name(item);
    if (shown) group.names.push(shown);
    byReason.set(why.text, group);
  }
  return [...byReason.values()].flatMap(({ why, names }) => [
    join([MARKS.unchecked, t.rich("verdict-not-checked", { why })], " "),
    ...names.slice(0, room).map((each) => join(["   ", each])),
    names.length > room && `   ${t("entities-more", { count: names.length - room })}`,
  ]);
}

/** The reply to a checked message: the verdict, why, and what to do. It always fits one message. */
export function renderVerdict(
  assessment: Assessment,
  t: Translator,
  { detailed = false, footer }: VerdictOptions = {},
): Text {
  const { verdict, pending } = assessment;
  const within = (room: number): Text =>
    paragraphs(
      renderHeadline(assessment, t),
      lines(
        ...renderEntities(assessment.entities, t, room, detailed),
        ...renderNotChecked(assessment, t, room),
      ),
      lines(...renderMessageFindings(assessment.findings, t, room)),
      (!pending || isBad(verdict)) && lines(...adviceFor(assessment, t)),
      pending && isBad(verdict) && `⏳ ${t("verdict-still-checking")}`,
      footer,
    );
  for (const room of ROOMS.slice(0, -1)) {
    const text = within(room);
    if (text.text.length <= MESSAGE_LIMIT && text.entities.length <= MOST_FORMATTED) return text;
  }
  return within(1);
}
