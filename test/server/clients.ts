import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../server/protocol/index.ts";
import { onOrigin } from "../../server/protocol/links.ts";

export { metric } from "./serve.ts";

export async function eventually(test: () => unknown) {
  const deadline = Date.now() + 100_000;
  while (!(await test())) {
    assert.ok(Date.now() < deadline, `Never became true: ${test}`);
    await sleep(20);
  }
}

/** The value of a call that must be accepted. */
export async function must(hub, method, params?) {
  const reply = await hub.call(method, params);
  assert.ok(reply.ok, `${method}: ${reply.message}`);
  return reply.value;
}

/** Gives a `connect` whose clients are closed after each test. It follows a link on the server's own port. */
export function visitors() {
  const clients = [];
  afterEach(() => clients.splice(0).forEach((client) => client.close()));
  return async (server, link = server.url, name?) => {
    const client = await connect(onOrigin(link, server.url), { name });
    clients.push(client);
    return client;
  };
}
