import assert from "node:assert/strict";
import { openReplay, verifyReplay } from "../../host/index.ts";
import { editSave, must, playWave, provingGame, refused, ring, wall } from "../host/play.ts";
import { provingGround } from "../host/proving-ground.ts";

describe("a large replay", () => {
  const content = provingGround();

  it("keeps wave 1 through forty undos and redos after a drill, in a village of 10,000 walls", async () => {
    const game = await provingGame();
    editSave(game, (save) => (save.energy = 1e9));
    ring(game);
    assert.equal(playWave(game).outcome, "cleared");
    for (let next; (next = game.sharedSnapshot().zones.find(({ state }) => state === "purchasable"));)
      must(game, "village.zone.purchase", { zoneX: next.zoneX, zoneY: next.zoneY });
    for (let row = 0; row < 50; row++) wall(game, [700, 280 + 2 * row], [899, 280 + 2 * row]);
    must(game, "wave.start_next", { waveSize: 2 });
    must(game, "wave.abandon_drill");
    for (const method of ["plan.undo", "plan.redo"]) for (let n = 0; n < 40; n++) must(game, method);

    const replay = must(game, "replay.export");
    assert.deepEqual(
      replay.waves.map(({ wave }) => wave),
      [1, 2, 2],
    );
    assert.ok(JSON.stringify(replay).length < 200_000);
    assert.ok((await verifyReplay(replay, { content })).value.verified);
  });

  it("gives up on the report of a long wave that a seek has jumped over", async () => {
    const game = await provingGame();
    playWave(game, { waveSize: 3000, spawnRate: 64 });
    editSave(game, ({ retry, roster }) => {
      retry.cadence = { bodies: 1, everyTicks: 12_000 };
      roster[0].downed = false;
    });
    must(game, "wave.start_next");
    // Nobody has time to play it to its end, so the file only says that somebody did.
    const replay = must(game, "replay.export");
    const [fight] = replay.waves;
    const end = { tick: 1e12, outcome: "cleared", killed: 3000, battleHash: "0", hash: "0" };
    replay.waves = [
      { ...fight, end },
      { ...fight, commands: [] },
    ];
    const watched = (await openReplay(replay, { content })).value;
    must(watched, "replay.seek", { tick: must(watched, "replay.timeline").waves[1].fromTick });
    assert.match(refused(watched, "no_report", "wave.report"), /too long to report on/);
  });
});
