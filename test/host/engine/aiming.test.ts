import assert from "node:assert/strict";
import { compileAbility, compileHero } from "../../../content/compile.ts";
import { stockContentFiles } from "../../../host/index.ts";
import { arena, cellsWhere, DUMMY, pack } from "./arena.ts";

const files = stockContentFiles();
const content = { characters: files["characters.json"] };
const STRAY = { ...DUMMY, hp: 30_000, strike: { ...DUMMY.strike, damage: 50 } };
const POST = { x: 30.5, y: 30.5 };

/** One tough stray 8 m west of the post, and 200 goblins about 24 m east of it. */
async function strayAndCrowd() {
  const world = await arena({ goblins: [DUMMY, STRAY] });
  world.core.spawn(1, { x: POST.x - 8, y: POST.y });
  pack(
    world.core,
    cellsWhere(120, (x, y) => x >= 50 && x < 58 && y >= 26 && y < 35),
    200,
  );
  const hits = (damage) =>
    [0, 1].map((archetype) => Math.round(world.core.goblinTally(archetype).damageTaken / damage));
  return { ...world, hits };
}

describe("an area attack", () => {
  for (const id of ["mage", "archer"]) {
    it(`of the ${id} lands on the crowd and not on a stray, by itself or by hand, however trained`, async () => {
      const kind = content.characters.roster.find((it) => it.id === id);
      for (const targetPriority of [0, 2]) {
        for (const byHand of [false, true]) {
          const { core, run, hits } = await strayAndCrowd();
          run(1);
          const { special, ...stats } = compileHero(content, kind, { targetPriority });
          const hero = core.addHero({
            ...POST,
            ...stats,
            special,
            attack: { cooldownTicks: 9, rangeMeters: 1, damage: 1 },
          });
          if (byHand) core.useSpecial(hero);
          else run(5);
          const [crowd, stray] = hits(special.damage);
          assert.ok(crowd >= 170 && stray === 0, `${crowd} and ${stray}`);
        }
      }
    });
  }

  async function fire(ability, companions = 0) {
    const { core, build, run, hits } = await strayAndCrowd();
    for (let body = 1; body <= companions; body++) core.spawn(1, { x: POST.x - 8, y: POST.y + body });
    const splash = { cooldownTicks: 12_000, rangeMeters: 40, radiusMeters: 3, maxTargets: 10, damage: 1 };
    build("tower", { x: 30, y: 30 }, { ability: compileAbility({ ...splash, ...ability }, 0, 0) });
    run(5);
    return hits(1);
  }

  it("of a tower lands on the crowd, unless its content names a priority", async () => {
    assert.deepEqual(await fire({}), [10, 0]);
    assert.deepEqual(await fire({ priority: "sappers" }), [10, 0]);
    assert.deepEqual(await fire({ priority: "nearest" }), [0, 1]);
    assert.deepEqual(await fire({ priority: "dangerous" }), [0, 1]);
  });

  it("of a tower stays on the nearest goblin if that one is not alone", async () => {
    assert.deepEqual(await fire({}, 1), [0, 2]);
  });

  it("is not kept from firing by a stray that its priority puts first", async () => {
    assert.deepEqual(await fire({ priority: "dangerous", minTargets: 5 }), [10, 0]);
  });
});
