import type { EntityResult } from "../../../model/assessment.ts";
import { compareVerdicts } from "../../../model/verdict.ts";
import type { Translator } from "../../../render/locales.ts";
import { lines, quotedBlock, shorten, type Text } from "../../../render/text.ts";
import type { StoredCheck } from "../../../store/checks.ts";
import type { Situation } from "./situations.ts";

const MOST_ENTITIES = 8;
const LONGEST_VALUE = 160;
/** Leaves the rest of a message to the steps, whatever defanging adds. */
const LONGEST_SUMMARY = 2400;

function describe({ entity, verdict }: EntityResult, t: Translator): string {
  const value = shorten(`${entity.type === "telegram" ? "@" : ""}${entity.value}`, LONGEST_VALUE);
  return `- ${t(`report-type-${entity.type}`)}: ${value} (${t(`recover-verdict-${verdict}`)})`;
}

function whatWasFound({ assessment, createdAt }: StoredCheck, t: Translator): string[] {
  const entities = assessment.entities.toSorted((a, b) => compareVerdicts(a.verdict, b.verdict));
  const more = entities.length - MOST_ENTITIES;
  const time = `${new Date(createdAt).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return [
    t("recover-summary-checked", { time }),
    ...entities.slice(0, MOST_ENTITIES).map((result) => describe(result, t)),
    ...(more > 0 ? [t("entities-more", { count: more })] : []),
  ];
}

/** A block to copy for the bank or the police: what the bot knows, and blanks for the rest. */
export function renderEvidence(
  situation: Situation,
  check: StoredCheck | undefined,
  t: Translator,
): Text {
  const summary = [
    t("recover-summary-what", { what: t(`recover-button-${situation}`) }),
    t(`recover-blanks-${situation}`),
    t("recover-summary-contact"),
    ...(check ? whatWasFound(check, t) : []),
  ];
  return lines(
    t("recover-summary"),
    quotedBlock(summary.join("\n"), LONGEST_SUMMARY),
    t(check ? "recover-summary-keep" : "recover-summary-no-check"),
  );
}
