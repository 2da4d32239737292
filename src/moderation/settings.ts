import { DAY } from "../model/time.ts";

/** What happens to a dangerous message, from the mildest to the strictest. */
export const MODES = ["watch", "warn", "delete", "mute", "ban"] as const;
export type Mode = (typeof MODES)[number];

export const AUDIENCES = ["off", "newcomers", "everyone"] as const;
/** Whose messages get a check that costs more than the others. */
export type Audience = (typeof AUDIENCES)[number];

export const STRIKE_CHOICES = [1, 2, 3, 5] as const;

export const MUTE_FOR = DAY;

export interface GroupSettings {
  readonly mode: Mode;
  /** Removed messages after which the modes `mute` and `ban` reach the sender. */
  readonly strikes: number;
  /** Whether the group is told that something was removed. */
  readonly notices: boolean;
  /** Whether newcomers' suspicious links are removed too. */
  readonly removeSuspicious: boolean;
  /** Whether newcomers' first messages go to the chat model. */
  readonly secondOpinion: boolean;
  readonly pictures: Audience;
  readonly voice: Audience;
  readonly language?: string | undefined;
  readonly region?: string | undefined;
  readonly logChat?: { readonly id: number; readonly title: string } | undefined;
}

export const DEFAULT_SETTINGS: GroupSettings = {
  mode: "delete",
  strikes: 3,
  notices: true,
  removeSuspicious: false,
  secondOpinion: false,
  pictures: "off",
  voice: "off",
};
