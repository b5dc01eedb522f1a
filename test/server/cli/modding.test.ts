import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { connect } from "../../../server/protocol/index.ts";
import { samples } from "../../docs/pages.ts";
import { serve } from "../serve.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

describe("the modding guide", () => {
  const path = scratchFolder();

  async function edit(file, change) {
    const json = JSON.parse(await readFile(path("mod", file), "utf8"));
    change(json);
    await writeFile(path("mod", file), JSON.stringify(json));
  }

  it("leads to a sixth goblin and a new tower that play", async () => {
    const [goblin, mix, tower] = samples("docs/modding.md", "json").map((json) => JSON.parse(json));
    assert.equal((await endgate("content", "init", path("mod"))).code, 0);
    await edit("manifest.json", (manifest) => (manifest.name = "Shamans"));
    await edit("goblins.json", ({ templates }) => templates.push(goblin));
    await edit("waves.json", ({ scripts }) => scripts[0].mix.push(mix));
    await edit("structures.json", ({ towers }) => towers.push(tower));
    assert.equal((await endgate("content", "check", path("mod"))).code, 0);

    const server = await serve("--content", path("mod"));
    const hub = await connect(server.url);
    try {
      assert.deepEqual(hub.snapshot.goblinTemplates[5].look, goblin.look);
      await hub.call("building.wall_chain.place", {
        points: [
          { x: 797, y: 442 },
          { x: 802, y: 442 },
        ],
      });
      const { value } = await hub.call("building.wall_tower.place", { x: 800, y: 442, kind: tower.id });
      await writeFile(path("village.json"), JSON.stringify((await hub.call("save.export")).value));

      let sawShaman = false;
      hub.on("bodies", ({ archetype }) => (sawShaman ||= archetype.includes(5)));
      await hub.call("run.set_speed", { speed: 16 });
      await hub.call("wave.start_next");
      const shotBy = ({ kind, defenderId }) => kind === "attack" && defenderId === value.buildingId;
      const { run } = await hub.until((now) => now.combatEvents.some(shotBy) || now.run.phase === "planning");
      assert.deepEqual([sawShaman, run.phase], [true, "combat"]);
    } finally {
      hub.close();
      await server.stop();
    }

    const drill = ["drill", "--wave-size", "10", "--save", path("village.json")];
    assert.equal((await endgateJson(...drill, "--content", path("mod"))).kills, 10);
    await assertRefused(drill, /ballista/);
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
