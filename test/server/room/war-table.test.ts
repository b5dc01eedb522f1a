import assert from "node:assert/strict";
import { createGame, verifyReplay } from "../../../host/index.ts";
import { mustCall, editRun, wallRing } from "../../../scripts/screenshot/village.ts";
import { connect } from "../../../server/protocol/index.ts";
import { writeContent } from "../../host/content-folder.ts";
import { provingGround } from "../../host/proving-ground.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { eventually } from "../clients.ts";
import { serve } from "../serve.ts";

describe("the war table on a server", () => {
  const inFolder = scratchFolder();
  const content = provingGround();
  const clients = [];
  let server, hub;
  const join = async (link) => clients[clients.push(await connect(link)) - 1];
  const start = async () => {
    const folders = ["--data-dir", inFolder("data"), "--content", writeContent(inFolder("content"), content)];
    server = await serve("--seed", "7", "--max-live-enemies", "4096", ...folders);
    hub = await join(server.url);
  };
  const play = async (client) => {
    await mustCall(client, "run.set_speed", { speed: 16 });
    await client.until(({ run }) => run.phase === "planning");
    await mustCall(client, "run.set_speed", { speed: 0 });
    return mustCall(client, "wave.report");
  };
  const refusalOf = async (client, method, params?) => (await client.call(method, params)).reason;
  before(start);
  after(async () => {
    for (const client of clients) client.close();
    await server.stop();
  });

  const restart = async () => {
    await mustCall(hub, "run.start", { seed: 7 });
    await mustCall(hub, "run.set_speed", { speed: 0 });
  };

  describe("in planning", () => {
    beforeEach(restart);

    it("rehearses what the library rehearses, once for all who ask, and only for players at full scouting", async () => {
      assert.equal(await refusalOf(hub, "wave.rehearse"), "needs_scouting");
      await editRun(hub, { scoutingLevel: 3 });
      const links = await mustCall(hub, "room.links");
      const [player, spectator] = [await join(links.player), await join(links.spectator)];
      assert.equal(await refusalOf(spectator, "wave.rehearse"), "forbidden");
      assert.equal(await refusalOf(player, "replay.open"), "forbidden");

      const kept = hub.call("wave.rehearse");
      await mustCall(hub, "rehearsal.progress");
      // These two are sent together, so that the rehearsal has no time to end between them.
      const dropped = player.call("wave.rehearse");
      await mustCall(player, "rehearsal.cancel");
      assert.equal((await dropped).reason, "cancelled");
      const game = await createGame({ content, maxLiveEnemies: 4096 });
      game.call("save.load", { save: await mustCall(hub, "save.export") });
      assert.deepEqual(await kept, game.call("wave.rehearse"));
      for (const client of [player, spectator]) client.close();
    });

    it("keeps beating and answering through a long rehearsal, which tells its progress and can be cancelled", async () => {
      await editRun(hub, { scoutingLevel: 3, currentWave: 45, energy: 1e6 });
      await mustCall(hub, "run.set_speed", { speed: 1 });
      const overtaken = hub.call("wave.rehearse");
      await mustCall(hub, "building.wall_chain.place", wallRing(10));
      const rehearsal = hub.call("wave.rehearse");
      assert.match((await overtaken).message, /village has changed/);

      const { tick } = hub.snapshot.run;
      await eventually(async () => (await mustCall(hub, "rehearsal.progress")).share > 0);
      assert.ok(hub.snapshot.run.tick > tick);
      await mustCall(hub, "rehearsal.cancel");
      assert.equal((await rehearsal).reason, "cancelled");
      assert.deepEqual(await mustCall(hub, "rehearsal.progress"), { share: null });
    });

    it("traces routes for anyone, and for a plan only for players and until a flood has had its share", async () => {
      await editRun(hub, { scoutingLevel: 1 });
      const plan = { method: "building.wall_chain.place", params: wallRing(10) };
      const spectator = await join((await mustCall(hub, "room.links")).spectator);
      assert.deepEqual(await mustCall(spectator, "wave.routes"), await mustCall(hub, "wave.routes"));
      assert.equal(await refusalOf(spectator, "wave.routes", { plan }), "forbidden");
      assert.equal(await refusalOf(hub, "wave.routes", { plot: plan }), "invalid_params");
      spectator.close();
      assert.ok((await mustCall(hub, "wave.routes", { plan })).breaks.length > 0);
      const flood = await Promise.all(
        Array.from({ length: 200 }, () => refusalOf(hub, "wave.routes", { plan })),
      );
      assert.ok(flood.includes("rate_limited"));
      await mustCall(hub, "wave.routes");
    });
  });

  describe("after two waves, with a kill in the second", () => {
    let report, reportAfterKill;
    before(async () => {
      await restart();
      await mustCall(hub, "building.wall_chain.place", wallRing(8));
      await mustCall(hub, "wave.start_next");
      report = await play(hub);
      await mustCall(hub, "wave.start_next");
      await mustCall(hub, "run.set_speed", { speed: 1 });
      await hub.until(({ run }) => run.activeEnemies > 5);
      await mustCall(hub, "character.move_to", { characterId: "main", ...hub.snapshot.characters[0].post });
      hub.close();
      await server.stop("SIGKILL");
      await start();
      reportAfterKill = await mustCall(hub, "wave.report");
      await play(hub);
    });

    it("keeps a room's replay and report through a kill in the middle of a wave", async () => {
      assert.deepEqual(reportAfterKill, report);
      const replay = await mustCall(hub, "replay.export");
      assert.deepEqual(
        replay.waves.map(({ commands }) => commands.length),
        [2, 2, 0],
      );
      assert.ok((await verifyReplay(replay, { content })).value.verified);
    });

    it("shows a replay in a room of its own, and takes over from mid-wave in another, leaving the run alone", async () => {
      const [save, report] = [await mustCall(hub, "save.export"), await mustCall(hub, "wave.report")];
      const watcher = await join((await mustCall(hub, "replay.open")).link);
      assert.equal(await refusalOf(watcher, "plan.undo"), "watching_replay");
      const { fightTick, toTick } = (await mustCall(watcher, "replay.timeline")).waves[1];
      await mustCall(watcher, "replay.seek", { tick: toTick - 30, gradual: true });
      const { run } = await watcher.until(({ run }) => run.playback.seekingTick === null);
      assert.ok(run.tick === toTick - 30 && run.tick > fightTick && run.activeEnemies > 0);

      const heir = await join((await mustCall(watcher, "replay.take_over")).link);
      const taken = heir.snapshot.run;
      assert.deepEqual([taken.speed, taken.playback, taken.activeEnemies], [0, null, run.activeEnemies]);
      assert.deepEqual(await play(heir), report);
      assert.equal((await mustCall(heir, "replay.export")).waves.length, 3);
      assert.deepEqual(await mustCall(hub, "save.export"), save);
      assert.equal(await refusalOf(hub, "replay.take_over"), "no_replay");
    });

    it("opens a file for a room's owner without making them the server's, says why another does not open, and ends that with their link", async () => {
      const owner = await join((await mustCall(hub, "room.links")).owner);
      const replay = JSON.stringify(await mustCall(hub, "replay.export"));
      assert.equal(await refusalOf(owner, "replay.open", { replay: replay.slice(0, -5) }), "invalid_replay");
      const watcher = await join((await mustCall(owner, "replay.open", { replay })).link);
      assert.equal(await refusalOf(watcher, "rooms.list"), "forbidden");
      assert.equal((await mustCall(watcher, "replay.timeline")).waves.length, 3);

      await mustCall(hub, "room.renew_links");
      await assert.rejects(
        watcher.until(() => false),
        /closed/,
      );
      assert.match(watcher.farewell, /no longer works/);
    });
  });
});
