// Writes what programs in other languages need beside core.wasm: the ABI as JSON and as C, and the stock content in its units.
import { writeFile } from "node:fs/promises";
import { checkContent } from "../../content/check.ts";
import { compileHero, compileHorde } from "../../content/compile.ts";
import { stockContentFiles } from "../../content/stock.ts";
import { NONE } from "../../host/engine/built/abi.ts";
import * as encode from "../../host/engine/encoding.ts";
import { hitPoints } from "../../host/engine/units.ts";
import { describeAbi } from "./abi.ts";
import { cHeader } from "./c-header.ts";

const abi = describeAbi();
const checked = checkContent(stockContentFiles());
if (!checked.ok)
  throw new Error("The stock content is not valid; `endgate content check content/stock` says why.");
const { content } = checked;

const abilities: object[] = [];
/** What completes the rows, as an export's name and then its arguments. */
const calls: [string, ...number[]][] = [];

/** Abilities are listed in the order in which to define them, so an index in that list is an id. */
function abilityId(spec: encode.AnyAbility | undefined): number {
  if (!spec) return NONE;
  const id = abilities.length;
  abilities.push({
    ...named("defineAbility", encode.encodeAbility(spec)),
    effects: encode.encodeEffects(spec),
  });
  for (const option of encode.encodeOptions(spec)) calls.push(["setAbilityOption", id, ...option]);
  if (spec.enoughTargets) calls.push(["aimAtCrowd", id, spec.enoughTargets]);
  return id;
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
  traps: (content.structures.traps ?? []).map((trap) => {
    const values = encode.encodeTrap(
      { x: 0, y: 0, ...trap },
      abilityId(trap.onStep),
      abilityId(trap.setOff?.ability),
    );
    return { id: trap.id, ...named("addTrap", values, ["x", "y"]) };
  }),
  powers: content.characters.roster.map(({ id, power }) => ({ id, ability: abilityId(power?.ability) })),
  abilities,
  calls,
};

horde.goblins.forEach((goblin, archetype) => {
  const traits = encode.encodeTraits(
    goblin,
    abilityId(goblin.shot),
    abilityId(encode.burstAbility(goblin.onDeath)),
  );
  for (const trait of traits) calls.push(["setGoblinTrait", archetype, ...trait]);
});
const { crush, fire, morale, fanOut } = content.goblins;
if (crush)
  calls.push(["setCrush", ...encode.encodeCrush(crush)], ["limitCrush", ...encode.encodeCrushLimits(crush)]);
if (fire) calls.push(["setFire", ...encode.encodeFire(fire)]);
if (morale) calls.push(["setMorale", ...encode.encodeMorale(morale)]);
if (fanOut) calls.push(["setFanning", 1]);

await writeFile("dist/abi.json", JSON.stringify(abi, null, 2));
await writeFile("dist/endgate.h", cHeader());
await writeFile("dist/stock.json", JSON.stringify(stock, null, 2));
