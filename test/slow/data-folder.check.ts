import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { bundledEndgate, serveBundled } from "../server/bundled.ts";
import { assertRefused, scratchFolder } from "../server/cli/endgate.ts";
import { must, visitors } from "../server/clients.ts";
import { serveUnder } from "../server/serve.ts";
import { rewriteRecord } from "../server/storage/rewrite-record.ts";

describe("the data folder", () => {
  const [scratch, visit] = [scratchFolder(), visitors()];

  it("serves one server at a time, and keeps rooms, links and a wave through SIGTERM", async () => {
    const options = ["--data-dir", scratch("kept"), "--public-url", "https://play.example.org"];
    const first = await serveBundled(...options);
    let made, player;
    try {
      made = await must(await visit(first), "rooms.create", { name: "Friday", seed: 9 });
      [player] = await Promise.all([
        visit(first, made.links.player),
        assertRefused(["serve", "--port", "0", ...options], /Another server is using .*kept.*--data-dir/),
      ]);
      await must(player, "wave.start_next");
      await player.until(({ run }) => run.activeEnemies > 0);
    } finally {
      assert.equal(await first.stop("SIGTERM"), 0);
    }
    assert.deepEqual(readdirSync(scratch("kept")).sort(), ["lock", "owner.key", "rooms", "temporary"]);
    assert.equal(statSync(scratch("kept", "owner.key")).mode & 0o077, 0);

    const second = await serveBundled(...options);
    try {
      assert.equal(second.link, first.link);
      const { run } = (await visit(second, made.links.player)).snapshot;
      assert.deepEqual([run.seed, run.phase, run.speed], [9, "combat", 0]);
      assert.ok(run.tick >= player.snapshot.run.tick);
    } finally {
      await second.stop();
    }
  });

  it("stays a suspended server's, and lists the true wave after a kill", async () => {
    const options = ["--data-dir", scratch("suspended")];
    const first = await serveBundled(...options);
    try {
      const hub = await visit(first, (await must(await visit(first), "rooms.create")).link);
      await must(hub, "save.load", { save: { ...(await must(hub, "save.export")), currentWave: 9 } });
      process.kill(first.pid, "SIGSTOP");
      await assertRefused(["serve", "--port", "0", ...options], /Another server is using/);
    } finally {
      await first.stop("SIGKILL");
    }
    const second = await serveBundled(...options);
    try {
      const [, room] = await must(await visit(second), "rooms.list");
      assert.deepEqual([room.wave, room.isOpen], [9, false]);
    } finally {
      await second.stop();
    }
  });

  it("refuses a room from a newer release in a sentence, to its clients or at the start", async () => {
    const options = ["--data-dir", scratch("newer"), "--log-level", "silent"];
    const makeNewer = (id) =>
      rewriteRecord(scratch("newer", "rooms", id, "journal.jsonl"), (data) => ({ ...data, version: 99 }));
    const server = await serveBundled(...options);
    try {
      const { roomId, link } = await must(await visit(server), "rooms.create");
      copyFileSync(...["default", roomId].map((id) => scratch("newer", "rooms", id, "journal.jsonl")));
      makeNewer(roomId);
      await assert.rejects(visit(server, link), /from a newer Endgate/);
    } finally {
      await server.stop();
    }
    makeNewer("default");
    await assertRefused(["serve", "--port", "0", ...options], /from a newer Endgate/);
  });

  it("names the path that keeps its default room from opening", async () => {
    mkdirSync(scratch("broken", "rooms", "default"), { recursive: true });
    symlinkSync(scratch("nowhere"), scratch("broken", "rooms", "default", "journal.jsonl"));
    const serve = ["serve", "--port", "0", "--log-level", "silent", "--data-dir", scratch("broken")];
    await assertRefused(serve, /Cannot use .*default.journal\.jsonl: it does not exist/);
  });

  it("refuses in a sentence the command that does not fit on the disk, and loses none before it", async () => {
    const options = ["--data-dir", scratch("full")];
    // Like a full disk, this limit first cuts a write short and then fails it. The log is as full.
    writeFileSync(scratch("full.log"), Buffer.alloc(12 * 1024));
    const cramped = await serveUnder(
      [
        "sh",
        "-c",
        'ulimit -f 12; exec "$@" 2>>"$0"',
        scratch("full.log"),
        process.execPath,
        await bundledEndgate(),
      ],
      ...options,
    );
    let post;
    try {
      const hub = await visit(cramped);
      let reply;
      for (
        let x = 770;
        (reply = await hub.call("character.move_to", { characterId: "main", x, y: 470 })).ok;
        x += 0.125
      ) {
        post = { x, y: 470 };
      }
      assert.equal(reply.reason, "storage_failed");
      assert.match(reply.message, /^The server cannot save, because .*, so nothing was done\.$/);
      assert.deepEqual(hub.snapshot.characters[0].post, post);
      await must(hub, "run.set_speed", { speed: 0 });
    } finally {
      await cramped.stop("SIGKILL");
    }
    const roomy = await serveBundled(...options);
    try {
      assert.deepEqual((await visit(roomy)).snapshot.characters[0].post, post);
      assert.doesNotMatch(roomy.log(), /Set aside/);
    } finally {
      await roomy.stop();
    }
  });
});
