import { createHash } from "node:crypto";
import { maskSecrets } from "../entities/secrets.ts";
import type { Call } from "../model/payer.ts";
import type { Clock } from "../model/time.ts";
import { DETECT_TEXT } from "../platform/endpoints.ts";
import type { Safety } from "../platform/types.ts";
import type { Db } from "../store/database.ts";
import { detectionStore } from "../store/detections.ts";
import { aboutJudgement, note } from "./media/detector-findings.ts";
import { Judge } from "./media/judge.ts";
import type { Contribution } from "./request.ts";

const SUBJECT = "text";
/** The provider calls its result on a shorter text unreliable. */
const RELIABLE_LENGTH = 200;

/** Asks whether a text was written by AI. A failure is `notChecked`. */
export type TextDetector = (text: string, call: Call) => Promise<Contribution>;

export interface TextDetectorDeps {
  readonly platform: { readonly safety: Safety };
  readonly db: Db;
  readonly clock: Clock;
}

export function textDetector({ platform, db, clock }: TextDetectorDeps): TextDetector {
  const judge = new Judge(detectionStore(db, clock));
  return async (written, call) => {
    const whole = maskSecrets(written).trim();
    if ([...whole].length < DETECT_TEXT.shortest) {
      const params = { least: DETECT_TEXT.shortest };
      return { notChecked: [{ subject: SUBJECT, why: "text_too_short", params }] };
    }
    const text = whole.slice(0, DETECT_TEXT.longest).replace(/[\ud800-\udbff]$/, "");
    const key = `text:${createHash("sha256").update(text).digest("base64url")}`;
    const outcome = await judge.judge(key, { medium: "text", speech: false }, call.signal, () =>
      platform.safety.detectText(text, call),
    );
    if (!outcome.ok) {
      const { why, params } = outcome;
      return { findings: [note("not_detected")], notChecked: [{ subject: SUBJECT, why, params }] };
    }
    const { findings = [] } = aboutJudgement(outcome.value, SUBJECT);
    const cut = { subject: SUBJECT, why: "text_too_long", params: { most: DETECT_TEXT.longest } };
    return {
      findings: text.length < RELIABLE_LENGTH ? [...findings, note("short_text")] : findings,
      notChecked: text.length < whole.length ? [cut] : [],
    };
  };
}
