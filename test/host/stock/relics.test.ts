import assert from "node:assert/strict";
import { checkContent } from "../../../content/check.ts";
import { compileAbility, compileHero, compileHorde } from "../../../content/compile.ts";
import { byId } from "../../../content/lookup.ts";
import { applyModifiers } from "../../../content/modifiers.ts";
import { stockContentFiles } from "../../../content/stock.ts";
import { ENGINES, createCore } from "../../../host/engine/index.ts";
import { forkedTier } from "../../../host/rules/forks.ts";
import { fill, sum } from "../engine/parts.ts";

const { content: STOCK } = checkContent(stockContentFiles());
const WORLD = { width: 40, height: 72, maxLiveEnemies: 4096, maxStructures: 256, maxPolicies: 4 };
const WALL_ROW = 50;
const RUNTS = ["GoblinRunt"];
const WARRIORS = ["GoblinWarrior"];
const ALL_FORKS = STOCK.structures.towers.flatMap(({ id, tiers }) =>
  tiers.at(-1).forks.map((fork) => `${id}/${fork.id}`),
);

/** A packed horde comes down on a wall, with traps before it, and towers (as "kind" or "kind/fork") and heroes behind. */
function fight(
  core,
  relicIds,
  { horde = RUNTS, towers = [], traps = [], heroes = [], wallHp = 1e5, ticks = 160, power },
) {
  const content = applyModifiers(
    STOCK,
    relicIds.flatMap((id) => byId(STOCK.relics.relics, id).modifiers),
  );
  const { structures, goblins, characters, waves } = content;
  core.reset(1);
  const gate = core.addStructure({ role: "objective", x: 18, y: 58, width: 4, height: 4, maxHp: 1e6 });
  const cell = { width: 1, height: 1 };
  const walls = Array.from({ length: WORLD.width }, (_, x) =>
    core.addStructure({ role: "wall", x, y: WALL_ROW, ...cell, maxHp: wallHp }),
  );
  towers.forEach((name, index) => {
    const [kind, fork] = name.split("/");
    const { tiers } = byId(structures.towers, kind);
    const { ability } = fork ? forkedTier(tiers.at(-1), fork) : tiers[0];
    core.addStructure({
      role: "tower",
      x: 15 + index,
      y: WALL_ROW + 2,
      ...cell,
      maxHp: 1e5,
      ability: compileAbility(ability, 0, 0),
    });
  });
  traps.forEach((kind, row) => {
    const { charges, onStep, setOff } = byId(structures.traps, kind);
    for (let x = 12; x < 28; x += 1 + 6 * Number(kind === "keg"))
      core.addTrap({ charges, onStep, setOff, x, y: WALL_ROW - 2 - row });
  });
  const heroIds = heroes.map((id) =>
    core.addHero({ x: 20.5, y: WALL_ROW + 4, ...compileHero(content, byId(characters.roster, id), {}) }),
  );
  const tables = compileHorde(goblins, waves.targetPolicies[0]);
  for (const movement of tables.movements) core.defineMovement(movement);
  for (const goblin of tables.goblins) core.defineGoblin(goblin);
  core.setCrush(goblins.crush);
  core.setFire(goblins.fire);
  for (const reaction of content.reactions) core.addReaction(reaction);
  const archetypes = horde.map((id) => goblins.templates.findIndex((it) => it.id === id));
  fill(core, { x: 4, y: 10, width: 32, height: 36 }, (body) => archetypes[body % archetypes.length]);

  for (let tick = 0; tick < ticks; tick++) {
    if (power) for (const hero of heroIds) core.usePower(hero, { x: 20, y: 35 });
    core.tick();
  }
  const takenBy = (ids) => sum(ids.map((id) => core.defenderTally(id).damageTaken));
  return {
    damage: sum(Object.values(core.causeTally()).map(({ damage }) => damage)),
    relief: 1 / takenBy([gate, ...walls]),
    powerReadiness: power && 1 / core.powerReadyInTicks(heroIds[0]),
  };
}

/** For each relic, a fight that it is meant for; and what it improves there, if not the damage to the horde. */
const SCENES = {
  wildfire: { towers: ["fire"], ticks: 100 },
  kindled_arrows: { horde: WARRIORS, towers: ["fire", "arrow", "arrow/ballista"] },
  funeral_pyres: { towers: ["fire"] },
  carcass_shot: { towers: Array(5).fill("bombard") },
  murder_holes: {},
  naphtha: { horde: WARRIORS, towers: ["fire", "bombard", "gust"] },
  dragon_breath: { horde: ["GoblinFlier"], towers: ["fire"], ticks: 80 },
  mined_walls: { wallHp: 50 },
  cluster_shells: { towers: ["bombard"] },
  loose_powder: { towers: ["bombard/grapeshot"] },
  deep_magazine: { traps: ["keg"], ticks: 260 },
  airburst: { towers: ["bombard"] },
  shell_shock: { horde: WARRIORS, towers: ["bombard"], also: ["brittle"] },
  flashpoint: { horde: [...RUNTS, ...WARRIORS], towers: ["fire"], ticks: 50 },
  ricochet: { towers: ["arrow", "arrow"] },
  arrow_storm: { towers: ["arrow", "arrow"] },
  bodkins: { horde: ["GoblinShieldBearer"], towers: ["arrow"], ticks: 60 },
  sweeping_blows: { heroes: ["healer"] },
  bloodlust: { horde: [...RUNTS, "GoblinShieldBearer"], heroes: ["healer"], towers: ["frost"], ticks: 80 },
  second_wind: { heroes: ["archer"], power: true, ticks: 10, measure: "powerReadiness" },
  giant_slayer: { horde: ["GoblinChief"], heroes: ["archer"], ticks: 10 },
  horn_of_ruin: { heroes: ["main"], power: true, ticks: 30 },
  shatter: { towers: ["frost"] },
  brittle: { horde: WARRIORS, towers: ["bombard"], also: ["shell_shock"] },
  thermal_shock: { horde: WARRIORS, towers: ["frost/blizzard", "fire"], ticks: 60 },
  rime: {},
  north_wind: { horde: ["GoblinFlier"], towers: ["gust"], ticks: 60 },
  thorned_walls: {},
  buttresses: { horde: WARRIORS.concat("GoblinShieldBearer"), measure: "relief" },
  gate_wrath: { wallHp: 1 },
  vengeance: { horde: WARRIORS, towers: ["bombard"], wallHp: 50 },
  plague_pits: { horde: WARRIORS, traps: ["spikes"] },
  no_quarter: { horde: WARRIORS, towers: ["gust/dread", "frost"] },
};

describe("the stock relics and forks", () => {
  let core;
  before(async () => (core = await createCore(WORLD)));

  it("are at least 24, each with a scene here, and every tower forks in two", () => {
    assert.deepEqual(
      Object.keys(SCENES),
      STOCK.relics.relics.map(({ id }) => id),
    );
    assert.ok(STOCK.relics.relics.length >= 24);
    assert.equal(ALL_FORKS.length, 2 * STOCK.structures.towers.length);
  });

  for (const [id, { also: others = [], measure = "damage", ...scene }] of Object.entries(SCENES)) {
    it(`${id} helps in the fight that it is meant for`, () => {
      const [without, held] = [others, [...others, id]].map((ids) => fight(core, ids, scene)[measure]);
      assert.ok(held > 1.1 * without, `${measure}: ${held} against ${without}`);
    });
  }

  it("do not let a wall's blows through a warlord's armour", () => {
    const [chiefs, warlords] = ["GoblinChief", "GoblinWarlord"].map(
      (id) => fight(core, ["thorned_walls"], { horde: [id], ticks: 100 }).damage,
    );
    assert.ok(warlords > 0 && warlords < 0.15 * chiefs, `${warlords} against ${chiefs}`);
  });

  it("give arrows and shells one fork for a horde and one for a giant", () => {
    for (const [kind, forGiant, forHorde] of [
      ["arrow", "marksman", "ballista"],
      ["bombard", "siege_gun", "grapeshot"],
    ]) {
      const [heavy, wide] = [forGiant, forHorde].map((fork) => `${kind}/${fork}`);
      const [againstRunts, widely] = [heavy, wide].map(
        (tower) => fight(core, [], { towers: [tower] }).damage,
      );
      assert.ok(widely > 3 * againstRunts, `${kind}: ${widely} against ${againstRunts}`);
      const damagePerSecond = (fork) => {
        const { damage, cooldownTicks } = forkedTier(
          byId(STOCK.structures.towers, kind).tiers.at(-1),
          fork,
        ).ability;
        return damage / cooldownTicks;
      };
      assert.ok(damagePerSecond(forGiant) > 3 * damagePerSecond(forHorde));
    }
  });

  it("all at once, against every boss, give one hash on three engines", async () => {
    const bosses = STOCK.goblins.templates.filter(({ boss }) => boss).map(({ id }) => id);
    const scene = {
      horde: [
        ...bosses,
        ...Array(230)
          .fill([...RUNTS, ...RUNTS, ...WARRIORS])
          .flat(),
      ],
      towers: ALL_FORKS,
      traps: STOCK.structures.traps.map(({ id }) => id),
      heroes: ["archer", "mage"],
      wallHp: 20,
    };
    const hashes = [];
    for (const engine of ENGINES) {
      const world = await createCore({ ...WORLD, engine });
      assert.ok(fight(world, Object.keys(SCENES), scene).damage > 0);
      hashes.push(world.hash());
    }
    assert.equal(new Set(hashes).size, 1);
  });
});
