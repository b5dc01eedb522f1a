import assert from "node:assert/strict";
import { Feedback, FEEDBACK_QUOTAS } from "../../../host/battle/feedback.ts";
import { must, provingGame, ring, tickUntil } from "../play.ts";

describe("feedback rows", () => {
  it("are bounded by kind, so that a flood of one crowds out no other", () => {
    const event = (kind) => ({
      kind,
      x: 1,
      y: 1,
      from: { x: 0, y: 0 },
      radiusMeters: 0,
      amount: 1,
      defender: null,
      archetype: 0,
    });
    const feedback = new Feedback();
    feedback.update(1, [
      ...Array(5000).fill(event("attack")),
      ...Array(5000).fill(event("death")),
      event("heal"),
    ]);
    assert.equal(feedback.corpses.length, FEEDBACK_QUOTAS.death.rows);
    assert.equal(feedback.combatEvents.length, FEEDBACK_QUOTAS.attack.rows + 1);
    assert.equal(feedback.combatEvents.at(-1).kind, "heal");
  });

  it("leave only by expiry, even when the wave ends, so that a client can mirror them", async () => {
    const game = await provingGame();
    ring(game);
    must(game, "building.place", { kind: "workshop", slotId: "slot:1:0:d" });
    must(game, "wave.start_next", { waveSize: 200, spawnRate: 50 });
    const mirror = { corpses: [], combatEvents: [] };
    const kinds = new Set();
    tickUntil(game, () => {
      const snapshot = game.sharedSnapshot();
      for (const [list, rows] of Object.entries(mirror)) {
        const added = snapshot[list].filter(({ tick }) => tick === snapshot.run.tick);
        mirror[list] = [...rows.filter(({ expiresTick }) => snapshot.run.tick < expiresTick), ...added];
        assert.deepEqual(snapshot[list], mirror[list]);
        for (const { kind = "corpse" } of added) kinds.add(kind);
      }
      return snapshot.run.phase === "planning" && mirror.corpses.length + mirror.combatEvents.length === 0;
    });
    for (const kind of ["corpse", "attack", "structureDamage", "objectiveDamage", "fall"])
      assert.ok(kinds.has(kind), kind);
  });
});
