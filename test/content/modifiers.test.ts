import assert from "node:assert/strict";
import { checkContent, describeProblem } from "../../content/check.ts";
import { byId } from "../../content/lookup.ts";
import { modifierLists } from "../../content/modifier-checks.ts";
import { applyModifiers, changesOf } from "../../content/modifiers.ts";
import { stockContentFiles } from "../../content/stock.ts";

const { content: STOCK } = checkContent(stockContentFiles());
const runtAfter = (...modifiers) => byId(applyModifiers(STOCK, modifiers).goblins.templates, "GoblinRunt");

function problemsWith(...modifiers) {
  const files = stockContentFiles();
  files["relics.json"].relics[0].modifiers = modifiers;
  return (checkContent(files).problems ?? []).map(describeProblem).join("\n");
}

describe("modifiers", () => {
  it("grant, set, add and scale in that order, and leave the content alone", () => {
    const before = structuredClone(STOCK);
    const runt = runtAfter({
      target: "goblins",
      grant: { hp: 99, explosive: true },
      set: { mass: 2 },
      add: { hp: 1, mass: 1 },
      percent: { hp: 100 },
    });
    assert.deepEqual([runt.hp, runt.mass, runt.explosive], [2 * (runtAfter().hp + 1), 3, true]);
    assert.deepEqual(STOCK, before);
  });

  it("pick by id, fork and kind of damage", () => {
    const changed = (modifier) =>
      changesOf(structuredClone(STOCK), {
        target: "structureAbilities",
        add: { damage: 1 },
        ...modifier,
      }).map(({ ids }) => ids.join("/"));
    assert.deepEqual(changed({ ids: ["ballista"] }), ["arrow/ballista"]);
    assert.deepEqual(changed({ ids: ["marksman"] }), ["arrow/marksman"]);
    assert.deepEqual(changed({ damageKind: "piercing" }), changed({ ids: ["arrow"] }));
  });

  it("keep a number whole and in its range, and start from a default but never from nothing", () => {
    const modifier = {
      target: "goblinStrikes",
      percent: { cooldownTicks: -33, damage: -100 },
      add: { burnPerSecond: 5, maxTargets: 5 },
    };
    assert.deepEqual(runtAfter(modifier).strike, { ...runtAfter().strike, cooldownTicks: 13, damage: 0.1 });
    assert.deepEqual(runtAfter({ target: "goblinResistances", add: { fire: 500 } }).resistances, {
      fire: 100,
    });
  });

  it("pass by an entry that they would leave invalid", () => {
    const { roster } = applyModifiers(STOCK, [
      { target: "heroPowers", set: { cooldownTicks: 50 } },
    ]).characters;
    for (const [index, { power }] of roster.entries()) {
      const was = STOCK.characters.roster[index].power.ability;
      assert.equal(power.ability.cooldownTicks, was.lingerTicks > 50 ? was.cooldownTicks : 50);
    }
  });

  it("of the stock content all hold together", () => {
    let content = structuredClone(STOCK);
    for (const modifier of [...modifierLists(STOCK)].flatMap(([, list]) => list)) {
      assert.deepEqual(
        changesOf(content, modifier).flatMap(({ faults }) => faults),
        [],
      );
      content = applyModifiers(content, [modifier]);
    }
  });

  const burst = { radiusMeters: 1, damage: 1 };
  for (const [modifier, problem] of [
    [
      { target: "goblins", add: { hitPoints: 1 } },
      /^relics.json, at relics\[0\].modifiers\[0\].add.hitPoints: expected one of hp, /,
    ],
    [{ target: "goblins", add: { flies: 1 } }, /add.flies: expected one of hp, /],
    [{ target: "goblins", add: { constructor: 1 } }, /add.constructor: expected one of hp, /],
    [
      { target: "structures", percent: { price: -50 } },
      /percent.price: expected one of maxHp, energyPerWave, found "price"/,
    ],
    [
      { target: "goblins", ids: ["Orc"], add: { hp: 1 } },
      /ids\[0\]: expected an id among the goblins that it picks, found "Orc"/,
    ],
    [
      { target: "goblins", grant: { onDeath: { damage: 1 } } },
      /grant.onDeath.radiusMeters: expected a number/,
    ],
    [
      { target: "heroAttacks", grant: { slowPercent: 10 } },
      /expected a duration .* of "main" at durationTicks/,
    ],
    [
      { target: "heroAttacks", damageKind: "frost", add: { damage: 1 } },
      /expected heroAttacks for it to change, found none/,
    ],
    [{ target: "goblins" }, /expected one or more of grant/],
    [{ target: "reactions" }, /expected a reaction and nothing else/],
    [{ target: "reactions", reaction: { on: "kill" } }, /expected burst, damagePercent or both/],
    [
      { target: "reactions", reaction: { on: "fall", throughFire: true, burst } },
      /throughFire: expected it only on attack/,
    ],
  ]) {
    it(`are refused: ${JSON.stringify(modifier)}`, () => assert.match(problemsWith(modifier), problem));
  }

  it("are refused past the core's room for reactions", () => {
    const files = stockContentFiles();
    for (const relic of files["relics.json"].relics)
      relic.modifiers = Array(2).fill({ target: "reactions", reaction: { on: "kill", burst } });
    assert.match(checkContent(files).problems.map(describeProblem).join(), /at most 64 reactions/);
  });

  it("may not send an attack without splash after crowds", () => {
    assert.match(
      problemsWith({ target: "heroAttacks", set: { enoughTargets: 9 } }),
      /without a range and a splash/,
    );
  });

  it("forks are only on a last tier, and have ids of their own", () => {
    const files = stockContentFiles();
    const [first, , last] = files["structures.json"].towers[0].tiers;
    first.forks = structuredClone(last.forks);
    last.forks[1].id = last.forks[0].id;
    assert.deepEqual(
      checkContent(files).problems.map(({ path }) => path),
      ["towers[0].tiers[0].forks", "towers[0].tiers[2].forks[1].id"],
    );
  });
});
