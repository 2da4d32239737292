import { DAY } from "../model/time.ts";
import type { Audience } from "./settings.ts";

/** `admin` includes anonymous admins and the group's linked channel. */
export type Standing = "admin" | "established" | "newcomer";

export const MESSAGES_TO_SETTLE = 3;
const TIME_TO_SETTLE = DAY;

/** What a group has seen of a member. */
export interface Membership {
  /** Counted no further than `MESSAGES_TO_SETTLE`. */
  readonly messages: number;
  /** Unknown for those who were there before the bot. */
  readonly joinedAt?: number | undefined;
}

export function isNewcomer({ messages, joinedAt }: Membership, now: number): boolean {
  return (
    messages < MESSAGES_TO_SETTLE || (joinedAt !== undefined && now - joinedAt < TIME_TO_SETTLE)
  );
}

export function isInAudience(audience: Audience, newcomer: boolean): boolean {
  return audience === "everyone" || (audience === "newcomers" && newcomer);
}
