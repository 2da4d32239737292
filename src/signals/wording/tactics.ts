import type { Sign } from "./signs.ts";

/** A sign that must be there, or some of several. */
type Need = Sign | { readonly count: number; readonly of: readonly Sign[] };

interface Tactic {
  /** The ways to recognise it. Each lists what must all be there. */
  readonly ways: readonly (readonly Need[])[];
  /** A sign that marks the honest messages that read the same, unless their link is odd. */
  readonly unless?: Sign;
  /** Whether it asks the reader for money, a code or a secret. */
  readonly asks?: true;
}

const some = (count: number, ...of: Sign[]): Need => ({ count, of });
const any = (...of: Sign[]): Need => some(1, ...of);

const WAY_IN = any("link", "handle", "write_me");
const ANY_WAY_IN = any("link", "handle", "write_me", "phone", "call_back");
const HIDDEN_LINK = any("odd_link", "masked_link");

/**
 * The tactics, by finding code, with those whose advice matters most first. A topic alone is never
 * enough: honest banks also write of locked cards, but they send nobody to a stranger's site.
 */
const TABLE = {
  asks_for_seed_phrase: { asks: true, ways: [["ask_seed"]] },
  asks_for_code: {
    asks: true,
    ways: [["ask_code"], ["ask_some_code", any("texted", "support", "police")]],
  },
  asks_for_details: { asks: true, ways: [["ask_details"]] },
  safe_account: { asks: true, ways: [["safe_account"]] },
  blackmail: { asks: true, ways: [["blackmail", any("ask_money", "payee", "penalty")]] },
  fake_police: {
    asks: true,
    ways: [
      [
        "police",
        "accusation",
        any("ask_money", "secrecy", "urgency", "call_back", "penalty", "write_me"),
      ],
      ["police", any("ask_install", "secrecy")],
      [
        "accusation",
        any("call_back", "ask_money", "secrecy"),
        any("urgency", "penalty", "secrecy"),
      ],
    ],
  },
  new_number: {
    asks: true,
    ways: [
      ["new_number", "ask_money", any("relative", "urgency", "emergency", "secrecy", "payee")],
      ["relative", "new_number", any("write_me", "handle", "phone", "emergency")],
    ],
  },
  urgent_money: {
    asks: true,
    ways: [["emergency", "ask_money", any("urgency", "secrecy", "payee", "relative")]],
  },
  wallet_validation: {
    asks: true,
    ways: [["wallet_fix", any("link", "handle", "click", "support", "penalty", "write_me")]],
  },
  parcel_fee: {
    asks: true,
    ways: [
      ["parcel", "ask_fee", any("link", "click", "parcel_trouble")],
      ["parcel", "parcel_trouble", any("link", "ask_money")],
    ],
  },
  advance_fee: {
    asks: true,
    ways: [["ask_fee", any("prize", "windfall", "refund", "airdrop", "tasks", "no_checks")]],
  },
  toll_threat: {
    asks: true,
    ways: [["debt", "link", any("penalty", "urgency", "odd_link", "masked_link", "click")]],
  },
  account_threat: {
    unless: "routine",
    ways: [
      [
        "account_trouble",
        "link",
        any(
          "verify",
          "click",
          "urgency",
          "penalty",
          "institution",
          "odd_activity",
          "odd_link",
          "masked_link",
        ),
      ],
      ["odd_activity", "link", any("verify", "click", "institution", "odd_link", "masked_link")],
      ["account_trouble", "phone", "call_back", any("urgency", "penalty")],
      ["verify", "institution", HIDDEN_LINK],
    ],
  },
  fake_support: {
    ways: [
      ["support", any("ask_install", "ask_money", "ask_fee", "account_trouble")],
      ["support", "handle", any("investing", "verify")],
    ],
  },
  recovery_offer: { ways: [["recovery", ANY_WAY_IN]] },
  crypto_giveaway: {
    ways: [
      ["airdrop", "link", any("claim", "urgency", "odd_link", "masked_link")],
      ["airdrop", "doubling"],
    ],
  },
  guaranteed_returns: {
    ways: [
      ["doubling", any("investing", "payee", "link", "handle", "write_me")],
      [
        "sure_profit",
        any("investing", "earning"),
        any(
          "link",
          "handle",
          "write_me",
          "praise",
          "recruiting",
          "urgency",
          "ask_money",
          "easy_work",
          "hype",
        ),
      ],
      ["testimonial", some(2, "investing", "praise", "link", "handle", "write_me")],
      ["investing", "praise", "earning", any("handle", "write_me")],
      [
        "investing",
        "hype",
        any("handle", "write_me"),
        any("earning", "urgency", "praise", "freebie"),
      ],
      ["investing", "freebie", "write_me"],
    ],
  },
  task_job: {
    ways: [
      ["tasks", any("recruiting", "income", "easy_work", "remote_work", "write_me", "earning")],
      ["income", some(2, "recruiting", "easy_work", "remote_work", "write_me", "investing")],
      ["income", "earning", any("easy_work", "remote_work", "write_me"), WAY_IN],
      ["recruiting", "earning", "write_me"],
      [
        any("recruiting", "earning"),
        some(4, "recruiting", "earning", "easy_work", "remote_work", "write_me", "investing"),
      ],
    ],
  },
  prize_bait: {
    unless: "routine",
    ways: [
      [
        "prize",
        any("link", "phone", "handle", "call_back"),
        any("claim", "click", "urgency", "call_back", "odd_link", "masked_link"),
      ],
    ],
  },
  refund_bait: {
    ways: [
      [
        "refund",
        "link",
        any("claim", "click", "verify", "urgency", "institution", "odd_link", "masked_link"),
      ],
    ],
  },
  vote_request: { ways: [["ask_vote", "link"]] },
  easy_loan: { ways: [["loan", "no_checks", ANY_WAY_IN]] },
  gambling_bait: { ways: [["gambling", "bonus", WAY_IN]] },
  adult_bait: { ways: [["adult", WAY_IN]] },
  illegal_offer: { ways: [["contraband", ANY_WAY_IN]] },
} as const satisfies Record<string, Tactic>;

export type TacticCode = keyof typeof TABLE;

const TACTICS = Object.entries(TABLE) as [TacticCode, Tactic][];

/** Each has a `finding-` sentence and an `advice-` in the locales. */
export const TACTIC_CODES: readonly TacticCode[] = TACTICS.map(([code]) => code);

/** Whether a finding's code means that the reader is asked for money, a code or a secret. */
export function asksForMoneyOrCode(code: string): boolean {
  return TACTICS.some(([own, tactic]) => own === code && tactic.asks);
}

export function tacticsOf(signs: ReadonlySet<Sign>): TacticCode[] {
  const met = (need: Need): boolean =>
    typeof need === "string"
      ? signs.has(need)
      : need.of.filter((sign) => signs.has(sign)).length >= need.count;
  return TACTICS.filter(([, { ways, unless }]) => {
    const excused = unless !== undefined && signs.has(unless) && !signs.has("odd_link");
    return !excused && ways.some((way) => way.every(met));
  }).map(([code]) => code);
}
