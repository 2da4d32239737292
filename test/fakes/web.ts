import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface FakeSite {
  readonly url: string;
  readonly requests: IncomingMessage[];
  /** Can be replaced at any time. */
  answer: RequestListener;
  stop(): void;
}

/** A web server on loopback, which ends with the test. */
export async function startFakeSite(answer: RequestListener): Promise<FakeSite> {
  const server = createServer((request, response) => {
    site.requests.push(request);
    site.answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site: FakeSite = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    answer,
    stop: () => server.close().closeAllConnections(),
  };
  onTestFinished(site.stop);
  return site;
}
