// Writes what programs in other languages need beside core.wasm: the ABI, and the stock content in its units.
import { writeFile } from "node:fs/promises";
import { checkContent } from "../../content/check.ts";
import { compileHero, compileHorde } from "../../content/compile.ts";
import { stockContentFiles } from "../../content/stock.ts";
import { NONE } from "../../host/engine/built/abi.ts";
import * as encode from "../../host/engine/encoding.ts";
import type { AbilitySpec } from "../../host/engine/specs.ts";
import { hitPoints } from "../../host/engine/units.ts";
import { describeAbi } from "./abi.ts";

const abi = describeAbi();
const checked = checkContent(stockContentFiles());
if (!checked.ok)
  throw new Error("The stock content is not valid; `endgate content check content/stock` says why.");
const { content } = checked;

const abilities: object[] = [];

/** Abilities are listed in the order in which to define them, so an index in that list is an id. */
function abilityId(spec: AbilitySpec | undefined): number {
  if (!spec) return NONE;
  return (
    abilities.push({
      ...named("defineAbility", encode.encodeAbility(spec)),
      effects: encode.encodeEffects(spec),
    }) - 1
  );
}

function named(name: string, values: number[], leftOut: string[] = []): object {
  const entries = values.map((value, index) => [abi.exports[name]?.[index] ?? "", value] as const);
  return Object.fromEntries(entries.filter(([parameter]) => !leftOut.includes(parameter)));
}

const unbiased = {
  id: "",
  description: "",
  detourPercent: 100,
  seekPercent: 100,
  heroLurePercent: 100,
  towerLurePercent: 100,
};
const horde = compileHorde(content.goblins, unbiased);
const stock = {
  abiVersion: abi.constants.ABI_VERSION,
  movements: horde.movements.map((movement, index) => ({
    id: content.goblins.movements[index]?.id,
    ...named("defineMovement", encode.encodeMovement(movement)),
  })),
  goblins: horde.goblins.map((goblin, index) => ({
    id: content.goblins.templates[index]?.id,
    ...named("defineGoblin", encode.encodeGoblin(goblin, abilityId(goblin.strike), abilityId(goblin.aura))),
  })),
  heroes: content.characters.roster.map((kind) => {
    const hero = { x: 0, y: 0, ...compileHero(content, kind, {}) };
    const values = encode.encodeHero(hero, abilityId(hero.attack), abilityId(hero.special));
    return { id: kind.id, ...named("addHero", values, ["x", "y"]) };
  }),
  towers: content.structures.towers.map(({ id, tiers }) => ({
    id,
    tiers: tiers.map(({ maxHp, ability }) => ({ maxHp: hitPoints(maxHp), ability: abilityId(ability) })),
  })),
  abilities,
};

await writeFile("dist/abi.json", JSON.stringify(abi, null, 2));
await writeFile("dist/stock.json", JSON.stringify(stock, null, 2));
