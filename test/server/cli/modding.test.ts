import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { connect } from "../../../server/protocol/index.ts";
import { samples } from "../../docs/pages.ts";
import { editSave, must, playWave, ring } from "../../host/play.ts";
import { serve } from "../serve.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

describe("the modding guide", () => {
  const path = scratchFolder();

  async function edit(file, change) {
    const json = JSON.parse(await readFile(path("mod", file), "utf8"));
    change(json);
    await writeFile(path("mod", file), JSON.stringify(json));
  }

  it("leads to a new goblin and a new tower that play", async () => {
    const [goblin, mix, tower] = samples("docs/modding.md", "json").map((json) => JSON.parse(json));
    assert.equal((await endgate("content", "init", path("mod"))).code, 0);
    await edit("manifest.json", (manifest) => (manifest.name = "Chanters"));
    await edit("goblins.json", ({ templates }) => templates.push(goblin));
    await edit("waves.json", ({ scripts }) => scripts[0].mix.push(mix));
    await edit("structures.json", ({ towers }) => towers.push(tower));
    assert.equal((await endgate("content", "check", path("mod"))).code, 0);

    const server = await serve("--content", path("mod"));
    const hub = await connect(server.url);
    try {
      assert.deepEqual(hub.snapshot.goblinTemplates[16].look, goblin.look);
      await hub.call("building.wall_chain.place", {
        points: [
          { x: 797, y: 442 },
          { x: 802, y: 442 },
        ],
      });
      const { value } = await hub.call("building.wall_tower.place", { x: 800, y: 442, kind: tower.id });
      await writeFile(path("village.json"), JSON.stringify((await hub.call("save.export")).value));

      let sawIt = false;
      hub.on("bodies", ({ archetype }) => (sawIt ||= archetype.includes(16)));
      await hub.call("run.set_speed", { speed: 16 });
      await hub.call("wave.start_next");
      const shotBy = ({ kind, defenderId }) => kind === "attack" && defenderId === value.buildingId;
      const { run } = await hub.until((now) => now.combatEvents.some(shotBy) || now.run.phase === "planning");
      assert.deepEqual([sawIt, run.phase], [true, "combat"]);
    } finally {
      hub.close();
      await server.stop();
    }

    const drill = ["drill", "--wave-size", "10", "--save", path("village.json")];
    assert.equal((await endgateJson(...drill, "--content", path("mod"))).kills, 10);
    await assertRefused(drill, /ballista/);
  });

  it("leads to a relic that can be taken", async () => {
    const relic = JSON.parse(samples("docs/modding.md", "json")[5]);
    const content = stockContentFiles();
    content["relics.json"].relics = [relic];
    const game = await createGame({ content, maxLiveEnemies: 1024 });
    editSave(game, (save) => (save.currentWave = 4));
    must(game, "relic.choose", { relicId: relic.id });
    ring(game, 8);
    must(game, "building.wall_tower.place", { x: 800, y: 442 });
    assert.match(game.snapshot().buildings[0].effect, /slows by 30%/);
  });

  it("leads to an exact wave", async () => {
    const wave = JSON.parse(samples("docs/modding.md", "json")[6]);
    const content = stockContentFiles();
    content["waves.json"].exactWaves = [wave];
    const game = await createGame({ content });
    editSave(game, (save) => Object.assign(save, { currentWave: wave.wave, scoutingLevel: 3 }));
    const { wavePlan } = game.snapshot();
    assert.deepEqual([wavePlan.name, wavePlan.enemyCount], [wave.name, 41]);
  });

  it("leads to a poison trap and an exploding flier that play", async () => {
    const [, , , trap, flier] = samples("docs/modding.md", "json").map((json) => JSON.parse(json));
    const content = stockContentFiles();
    content["economy.json"].startingEnergy = 1000;
    content["structures.json"].traps.push(trap);
    content["goblins.json"].templates.push(flier);
    content["waves.json"].scripts[0].mix.push({ template: flier.id, weight: 20 });
    const game = await createGame({ content });
    ring(game, 12);
    const points = [
      [787, 437],
      [812, 437],
      [812, 462],
      [787, 462],
      [787, 438],
    ].map(([x, y]) => ({ x, y }));
    must(game, "building.trap_chain.place", { kind: trap.id, points });
    playWave(game);

    const { causes, defenders, goblins } = must(game, "wave.report");
    assert.ok(causes.poison.kills > 0);
    assert.equal(defenders.find(({ id }) => id === `trap:${trap.id}`).kills, causes.poison.kills);
    const { damageDealt } = goblins.find(({ templateId }) => templateId === flier.id);
    assert.ok(damageDealt.objective >= flier.strike.damage && causes.goblin.kills > 0);
    assert.equal(damageDealt.wall, 0);
  });

  it("shows a problem as the check prints it", async () => {
    const [shown] = samples("docs/modding.md", "text");
    await endgate("content", "init", path("my-mod"));
    const file = path("my-mod", "goblins.json");
    await writeFile(file, (await readFile(file, "utf8")).replace(/"hp": \d+/, '"hp": 0'));
    const { stderr } = await endgate("content", "check", path("my-mod"));
    assert.ok(stderr.includes(shown.trim()), stderr);
  });
});
