import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import WebSocket from "ws";
import { networkAddresses } from "../../../server/http/network-addresses.ts";
import { isCrossSiteRequest } from "../../../server/http/host-checks.ts";
import { connect } from "../../../server/protocol/index.ts";
import { hubAddress, readLink } from "../../../server/protocol/links.ts";
import { openSocket } from "../socket.ts";
import { serve } from "../serve.ts";

describe("the server's pages", () => {
  let server;
  before(async () => (server = await serve()));
  after(() => server.stop());

  async function page(path, headers = {}) {
    const [response] = await once(get({ host: "127.0.0.1", port: server.port, path, headers }), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  it("are on loopback, and the root leads to the shell", async () => {
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/endgate\/#key=[0-9a-f]{32}$/);
    const { status, headers } = await page("/");
    assert.deepEqual([status, headers.location], [302, "/endgate/"]);
    assert.equal((await page("/healthz")).status, 200);
  });

  it("let nobody in without a key, on loopback too, and say what to do", async () => {
    const keyless = server.url.split("#")[0];
    await assert.rejects(openSocket({ url: keyless }), /401/);
    await assert.rejects(connect(keyless), /has no key\. Use the whole link that the server printed/);
    for (const key of ["0".repeat(32), "a (mangled) kéy,", "x".repeat(50_000)])
      await assert.rejects(connect(`${keyless}#key=${key}`), /opens no room here/);
    assert.equal((await page("/metrics")).status, 401);
  });

  it("take a key from an old link's query, and the client moves it to a header", async () => {
    const { key } = readLink(server.url);
    const oldLink = `http://127.0.0.1:${server.port}/endgate/?room=main&key=${key}`;
    const hub = `ws://127.0.0.1:${server.port}/gamehub?room=main`;
    assert.deepEqual(hubAddress(oldLink), [hub, ["endgate", `endgate.key.${key}`]]);
    (await connect(oldLink)).close();
    const socket = new WebSocket(`${hub}&key=${key}`);
    await once(socket, "message");
    socket.close();
    assert.equal((await page(`/metrics?key=${key}`)).status, 200);
  });

  it("tell a page behind an unnamed proxy what is wrong, and another site's page nothing", async () => {
    const open = (link) => new WebSocket(...hubAddress(link), { origin: "https://play.example.org" });
    const [code, reason] = await once(open(server.url), "close");
    assert.deepEqual([code, /--public-url/.test(reason)], [4000, true]);
    await assert.rejects(once(open(server.url.split("#")[0]), "open"), /403/);
  });

  it("tell the server's addresses to owners alone", async () => {
    const hub = await connect(server.url);
    const { value: links } = await hub.call("room.links");
    hub.close();
    const ask = (link) => page("/origins", { authorization: `Bearer ${readLink(link).key}` });
    assert.deepEqual(JSON.parse((await ask(links.owner)).body), [new URL(server.url).origin]);
    assert.equal((await ask(links.player)).status, 401);
  });

  it("carry a strict content security policy, and are compressed", async () => {
    const { status, headers, body } = await page("/endgate/");
    assert.equal(status, 200);
    assert.match(headers["content-security-policy"], /default-src 'self'.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers["content-security-policy"], /'unsafe-|\*|https?:/);
    const script = new URL(/src="([^"]+\.js)"/.exec(body)![1]!, server.url).pathname;
    assert.equal((await page(script, { "accept-encoding": "gzip" })).headers["content-encoding"], "gzip");
  });

  it("isolate the lab from other origins and let it start threads, which the game's page needs neither of", async () => {
    const [lab, game] = [(await page("/endgate/lab/")).headers, (await page("/endgate/")).headers];
    assert.equal(lab["cross-origin-opener-policy"], "same-origin");
    assert.equal(lab["cross-origin-embedder-policy"], "require-corp");
    assert.match(lab["content-security-policy"], /worker-src 'self' blob:/);
    assert.equal(game["cross-origin-embedder-policy"], undefined);
    assert.doesNotMatch(game["content-security-policy"], /worker-src/);
  });

  it("give no file outside the shell, and no stack", async () => {
    for (const path of [
      "/nothing",
      "/endgate/../server/server.js",
      "/endgate/%2e%2e/server/server.js",
      "/endgate/%",
    ]) {
      const { status, body } = await page(path);
      assert.deepEqual([status, body], [404, "Not Found\n"], path);
    }
  });

  it("and its hub refuse a foreign Origin or Host", async () => {
    for (const headers of [{ origin: "http://evil.example" }, { host: `evil.example:${server.port}` }]) {
      assert.equal((await page("/healthz", headers)).status, 403);
      await assert.rejects(openSocket(server, { headers }), /403/);
    }
    (await openSocket(server, { origin: new URL(server.url).origin })).socket.close();
    await assert.rejects(once(new WebSocket(`ws://127.0.0.1:${server.port}/other`), "open"), /404/);
  });
});

describe("this machine's addresses", () => {
  it("begin with the network that friends are on", () => {
    const adapter = (address, more = {}) => [{ address, family: "IPv4", internal: false, ...more }];
    const adapters = {
      lo: adapter("127.0.0.1", { internal: true }),
      eth1: adapter("169.254.3.4"),
      docker0: adapter("172.17.0.1"),
      "vEthernet (WSL)": adapter("192.168.80.1"),
      "Ethernet 2": adapter("192.168.56.1"),
      utun3: adapter("100.64.0.2"),
      wlan0: [...adapter("fe80::1", { family: "IPv6" }), ...adapter("10.0.0.7")],
    };
    assert.deepEqual(networkAddresses(adapters), [
      "10.0.0.7",
      "172.17.0.1",
      "192.168.80.1",
      "192.168.56.1",
      "100.64.0.2",
      "169.254.3.4",
    ]);
  });
});

describe("a request", () => {
  const cases = [
    ["127.0.0.1", "localhost:9000", "http://localhost:9000", false],
    ["127.0.0.1", "[::1]:4000", undefined, false],
    ["127.0.0.1", "localhost:4000", "http://localhost:4001", true],
    ["127.0.0.1", "localhost:4000", "null", true],
    ["127.0.0.1", "127.0.0.1.evil.example", undefined, true],
    ["127.0.0.1", "evil.example@localhost", undefined, true],
    ["127.0.0.1", "192.0.2.7:4000", undefined, true],
    ["127.0.0.1", undefined, undefined, true],
    ["0.0.0.0", "192.0.2.7:4000", "http://192.0.2.7:4000", false],
    ["0.0.0.0", "evil.example:4000", "http://evil.example:4000", true],
    ["Den.example", "den.example:4000", "http://den.example:4000", false],
  ];
  for (const [listenHost, host, origin, foreign] of cases) {
    it(`to ${listenHost} for ${host} from ${origin ?? "a program"} is ${foreign ? "foreign" : "ours"}`, () => {
      assert.equal(isCrossSiteRequest({ host, origin }, listenHost), foreign);
    });
  }
});
