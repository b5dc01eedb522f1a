import assert from "node:assert/strict";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkContent, createGame, stockContentFiles } from "../../../host/index.ts";
import { readContentFolders } from "../../../server/content/folder.ts";
import { connect } from "../../../server/protocol/index.ts";
import { read, ROOT, samples } from "../../docs/pages.ts";
import { writeContent } from "../../host/content-folder.ts";
import { editSave, must, playWave, ring, tickUntil } from "../../host/play.ts";
import { serve } from "../serve.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

describe("the modding guide", () => {
  const path = scratchFolder();

  const [, , goblin, mix, tower, trap, flier, relic, exactWave] = samples("docs/modding.md", "json").map(
    (json) => JSON.parse(json),
  );

  it("begins with the example mod, whose ten lines add a goblin to the stock campaign", async () => {
    const texts = ["goblins.json", "waves.json"].map((file) => read(`examples/mods/brute/${file}`));
    assert.deepEqual(samples("docs/modding.md", "json").slice(0, 2), texts);
    assert.equal(texts.join("").trimEnd().split("\n").length, 10);

    const { files, warnings } = await readContentFolders([join(ROOT, "examples/mods/brute")]);
    const game = await createGame({ content: files, maxLiveEnemies: 1024 });
    const { goblinTemplates, nextTide } = game.snapshot();
    assert.deepEqual([goblinTemplates.at(-1).name, nextTide.wave, warnings()], ["Brute", 5, []]);
    must(game, "wave.start_next");
    tickUntil(game, () => game.enemies().archetype.includes(goblinTemplates.length - 1));
  });

  it("has a valid change in each row of its table", () => {
    const rows = [...read("docs/modding.md").matchAll(/^\| [^|]+\| `(.+)` +\| `(\w+\.json)`/gm)];
    const stock = checkContent([]).content;
    assert.equal(rows.length, 8);
    for (const [row, json, file] of rows) {
      const { problems, content } = checkContent([{ [file]: JSON.parse(json) }]);
      assert.equal(problems, undefined, row);
      assert.notDeepEqual(content, stock, row);
    }
  });

  it("leads to a new goblin and a new tower that play, as two mods", async () => {
    assert.equal((await endgate("content", "init", "--partial", path("chanters"))).code, 0);
    const mods = [
      writeContent(path("chanters"), { "goblins.json": goblin, "waves.json": mix }),
      writeContent(path("ballistas"), { "structures.json": tower }),
    ];
    const { code, stderr } = await endgate("content", "check", ...mods);
    assert.deepEqual([code, stderr], [0, ""]);
    const withMods = mods.flatMap((mod) => ["--content", mod]);

    const server = await serve(...withMods);
    const hub = await connect(server.url);
    try {
      assert.deepEqual(hub.snapshot.goblinTemplates[17].look, goblin.templates.GoblinChanter.look);
      await hub.call("building.wall_chain.place", {
        points: [
          { x: 797, y: 442 },
          { x: 802, y: 442 },
        ],
      });
      const { value } = await hub.call("building.wall_tower.place", { x: 800, y: 442, kind: "ballista" });
      await writeFile(path("village.json"), JSON.stringify((await hub.call("save.export")).value));

      let sawIt = false;
      hub.on("bodies", ({ archetype }) => (sawIt ||= archetype.includes(17)));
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
    assert.equal((await endgateJson(...drill, ...withMods)).kills, 10);
    await assertRefused(drill, /ballista/);
  });

  it("leads to a relic that can be taken", async () => {
    const others = stockContentFiles()["relics.json"].relics.map(({ id }) => [id, null]);
    const content = [{ "relics.json": relic }, { "relics.json": { relics: Object.fromEntries(others) } }];
    const game = await createGame({ content, maxLiveEnemies: 1024 });
    editSave(game, (save) => (save.currentWave = 4));
    must(game, "relic.choose", { relicId: "marsh_arrows" });
    ring(game, 8);
    must(game, "building.wall_tower.place", { x: 800, y: 442 });
    assert.match(game.snapshot().buildings[0].effect, /slows by 30%/);
  });

  it("leads to an exact wave", async () => {
    const wave = exactWave.exactWaves.ambush;
    const game = await createGame({ content: [{ "waves.json": exactWave }] });
    editSave(game, (save) => Object.assign(save, { currentWave: wave.wave, scoutingLevel: 3 }));
    const { wavePlan } = game.snapshot();
    assert.deepEqual([wavePlan.name, wavePlan.enemyCount], [wave.name, 41]);
  });

  it("leads to a poison trap and an exploding flier that play", async () => {
    const mod = {
      "economy.json": { startingEnergy: 1000 },
      "structures.json": trap,
      "goblins.json": flier,
      "waves.json": { scripts: { scout_probe: { mix: { GoblinFirebat: { weight: 20 } } } } },
    };
    const game = await createGame({ content: [mod] });
    ring(game, 12);
    const points = [
      [787, 437],
      [812, 437],
      [812, 462],
      [787, 462],
      [787, 438],
    ].map(([x, y]) => ({ x, y }));
    must(game, "building.trap_chain.place", { kind: "nightshade", points });
    playWave(game);

    const { causes, defenders, goblins } = must(game, "wave.report");
    assert.ok(causes.poison.kills > 0);
    assert.equal(defenders.find(({ id }) => id === "trap:nightshade").kills, causes.poison.kills);
    const { damageDealt } = goblins.find(({ templateId }) => templateId === "GoblinFirebat");
    assert.ok(
      damageDealt.objective >= flier.templates.GoblinFirebat.strike.damage && causes.goblin.kills > 0,
    );
    assert.equal(damageDealt.wall, 0);
  });

  it("shows a problem and a warning as the check prints them", async () => {
    const [problem, warning] = samples("docs/modding.md", "text");
    await cp(join(ROOT, "examples/mods/brute"), path("my-mod"), { recursive: true });
    for (const [shown, fields, exitCode] of [
      [problem, '"hp": 0', 1],
      [warning, '"strike": { "priority": "sappers" }', 0],
    ]) {
      await writeFile(
        path("my-mod", "goblins.json"),
        read("examples/mods/brute/goblins.json").replace(/"hp": \d+/, fields),
      );
      const { code, stderr } = await endgate("content", "check", path("my-mod"));
      assert.deepEqual([code, stderr], [exitCode, path(shown)]);
    }
  });
});
