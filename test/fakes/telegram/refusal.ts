import type { ResponseParameters } from "grammy/types";

const TITLES: Readonly<Record<number, string>> = {
  400: "Bad Request",
  403: "Forbidden",
  409: "Conflict",
  429: "Too Many Requests",
};

/** An error answer of the Bot API. Method handlers throw it. */
export class Refusal extends Error {
  constructor(
    readonly code: number,
    reason: string,
    readonly parameters?: ResponseParameters,
  ) {
    super(TITLES[code] ? `${TITLES[code]}: ${reason}` : reason);
  }
}

/** A refusal that no state of a chat explains: the call itself is wrong. */
export class Malformed extends Refusal {
  constructor(reason: string) {
    super(400, reason);
  }
}
