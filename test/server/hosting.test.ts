import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import which from "which";
import WebSocket from "ws";
import { hubAddress } from "../../server/protocol/links.ts";
import { scratchFolder } from "./cli/endgate.ts";
import { eventually } from "./clients.ts";
import { request } from "./socket.ts";
import { serve } from "./serve.ts";

const NGINX = which.sync("nginx", { nothrow: true, path: `${process.env.PATH}:/usr/sbin` });
const PAGE = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

describe("the hosting page's nginx recipe", () => {
  let [servers, nginx] = [[], null];
  after(() => Promise.all([nginx?.kill() && once(nginx, "exit"), ...servers.map((server) => server.stop())]));
  const scratch = scratchFolder();

  before(async function () {
    if (!NGINX) {
      console.log("Skipping the nginx recipe: install nginx to try it.");
      this.skip();
    }
    const port = await freePort();
    const shared = ["--public-url", `https://localhost:${port}`];
    servers = await Promise.all([
      serve(...shared, "--seed", "11"),
      serve(...shared, "--seed", "22", "--name", "b"),
    ]);
    const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    const files = ["-keyout", scratch("privkey.pem"), "-out", scratch("fullchain.pem")];
    execFileSync("openssl", [...certificate.split(" "), ...files], { stdio: "ignore" });
    const recipe = /```nginx\n(.*?)```/s
      .exec(PAGE)[1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/:400(\d);/g, (_, index) => `:${servers[index].port};`)
      .replace(/\/etc\/ssl\/endgate|\/var\/log\/nginx/g, scratch());
    const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (it) => `${it}_temp_path ${it};`,
    );
    const main = "daemon off; master_process off; pid nginx.pid; events {}";
    writeFileSync(scratch("nginx.conf"), `${main} http { access_log off; ${buffers.join(" ")} ${recipe} }`);
    nginx = spawn(NGINX, ["-p", scratch(), "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    await eventually(() => existsSync(scratch("nginx.pid")));
  });

  /** One call, as a browser on the linked page would make it. */
  async function callThrough(link, method) {
    const { origin } = new URL(link);
    const ca = readFileSync(scratch("fullchain.pem"));
    const socket = new WebSocket(...hubAddress(link), { ca, origin, family: 4 });
    await once(socket, "open");
    socket.send(request(method));
    const answer = await new Promise((resolve, reject) =>
      socket
        .on("close", (code) => reject(new Error(`Closed with ${code}`)))
        .on(
          "message",
          (data, isBinary) => !isBinary && "id" in JSON.parse(data) && resolve(JSON.parse(data)),
        ),
    );
    await Promise.all([once(socket, "close"), socket.close()]);
    return answer.result;
  }

  it("routes each room to its server over TLS, and logs no key", async () => {
    for (const [index, { link }] of servers.entries()) {
      const { links } = await callThrough(link, "rooms.create");
      assert.equal((await callThrough(links.spectator, "state.live")).run.seed, [11, 22][index]);
      await assert.rejects(callThrough(link.replace(/key=.*/, ""), "state.live"), /4001/);
    }
    const logs = ["endgate.log", "endgate-error.log"]
      .map((name) => readFileSync(scratch(name), "utf8"))
      .join();
    assert.match(logs, /GET \/gamehub/);
    assert.doesNotMatch(logs, /key=|[0-9a-f]{32}/);
  });
});
