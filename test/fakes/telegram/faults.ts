import type { ServerResponse } from "node:http";
import { Refusal } from "./refusal.ts";

/** A status, any refusal, an HTML page, an answer that never comes, or a dropped connection. */
export type Fault = number | Refusal | "garbage" | "hang" | "reset";

export interface FaultOptions {
  /** Default 1. */
  readonly times?: number;
  /** Fails only the calls whose parameters pass. */
  readonly when?: (payload: Record<string, unknown>) => boolean;
  /** The call takes effect, and only its answer is lost. */
  readonly afterEffect?: boolean;
}

export const tooManyRequests = (seconds: number): Refusal =>
  new Refusal(429, `retry after ${seconds}`, { retry_after: seconds });

function refusalFor(status: number): Refusal {
  return status === 429 ? tooManyRequests(1) : new Refusal(status, "injected fault");
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export function sendFault(response: ServerResponse, fault: Fault): void {
  if (fault === "hang") return;
  if (fault === "reset") response.destroy();
  else if (fault === "garbage") response.writeHead(200).end("<html><h1>Bad Gateway</h1>");
  else {
    const { code, message, parameters } = typeof fault === "number" ? refusalFor(fault) : fault;
    sendJson(response, code, { ok: false, error_code: code, description: message, parameters });
  }
}
