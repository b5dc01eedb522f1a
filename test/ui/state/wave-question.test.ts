import assert from "node:assert/strict";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { splitDescription, waveQuestion } from "../../../ui/state/wave-question.ts";
import { must } from "../../host/play.ts";

describe("a wave's question", () => {
  let game, save;
  before(async () => {
    game = await createGame({ seed: 7, maxLiveEnemies: 256 });
    save = must(game, "save.export");
  });
  const snapshotAt = (currentWave: number, scoutingLevel: number) => {
    must(game, "save.load", { save: { ...save, currentWave, scoutingLevel } });
    return must(game, "state.live");
  };

  it("ends the description of every stock wave", () => {
    const { scripts } = stockContentFiles()["waves.json"];
    assert.deepEqual(
      scripts.filter(({ description }) => !splitDescription(description).question),
      [],
    );
  });

  it("is about the sides until the scouts know more, and is the wave's own in the end", () => {
    assert.match(waveQuestion(snapshotAt(2, 0)).text, /\bsides?\b/);
    const scouted = snapshotAt(2, 3);
    assert.ok(scouted.wavePlan.description.endsWith(`. ${waveQuestion(scouted).text}`));
  });

  it("names a goblin that needs its own answer, once the scouts have seen it", () => {
    const snapshot = snapshotAt(2, 2);
    const waveIntel = { ...snapshot.waveIntel, templates: ["GoblinWarrior", "GoblinFlier"] };
    const { text, fears } = waveQuestion({ ...snapshot, waveIntel });
    assert.match(`${text} ${fears}`, /Flier\? Frost/);
  });

  it("names a Tide's boss, whom everyone knows of", () => {
    const snapshot = snapshotAt(5, 0);
    assert.ok(waveQuestion(snapshot).text.includes(snapshot.nextTide.boss.name));
  });
});
