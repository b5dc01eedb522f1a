import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { stockContentFiles } from "../../../host/index.ts";
import { GRUNT, arena } from "./arena.ts";

const files = stockContentFiles();
const { templates, movements } = files["goblins.json"];
const [timber] = files["structures.json"].wallTiers;
const rules = readFileSync(new URL("../../../docs/rules.md", import.meta.url), "utf8");

/** A goblin stands at a wall, opposite the objective. The way round the wall's end is this much longer. */
async function breaksThrough({ breakMetersPerHp }, detourMeters) {
  const { core, build, run } = await arena({
    width: 40,
    height: 300,
    size: 40,
    goblins: [GRUNT],
    movement: { breakMetersPerHp },
  });
  const end = 22 + Math.round(detourMeters / 2);
  const walls = Array.from({ length: end }, (_, y) => build("wall", { x: 16, y }, { maxHp: timber.maxHp }));
  core.spawn(0, { x: 15.5, y: 21.5 });
  run(30);
  return walls.some((wall) => core.hp(wall) < timber.maxHp);
}

describe("the detour that the rules give", () => {
  for (const { name, boss, movement } of templates.filter(({ flies }) => !flies)) {
    it(`is the longest that a ${name} walks to avoid timber`, async () => {
      const meters = Number(
        new RegExp(`^\\| ${boss ? "Boss" : name} .*\\| +(\\d+) m \\|$`, "m").exec(rules)[1],
      );
      const policy = movements.find(({ id }) => id === movement);
      assert.deepEqual(
        [await breaksThrough(policy, meters - 5), await breaksThrough(policy, meters + 5)],
        [false, true],
      );
    });
  }
});
