import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../server/protocol/index.ts";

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
    const client = await connect(new URL(new URL(link).search, server.url.split("?")[0]), { name });
    clients.push(client);
    return client;
  };
}

export async function metric(server, name: string): Promise<number> {
  const text = await (await fetch(new URL(`/metrics${new URL(server.url).search}`, server.url))).text();
  return Number(
    text
      .split("\n")
      .find((line) => line.startsWith(`${name} `))!
      .slice(name.length),
  );
}
