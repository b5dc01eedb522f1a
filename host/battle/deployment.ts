/** Rebuilds the core from planning state. */
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { contains } from "../common/geometry.ts";
import type { Core } from "../engine/index.ts";
import type { DefenderId } from "../engine/result-types.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey, ENDGATE } from "../map/dimensions.ts";
import { endgateHp } from "../rules/bonuses.ts";
import { heroStats } from "../rules/hero-lookup.ts";
import {
  changesBetween,
  hpOf,
  isWall,
  type Layout,
  layoutOf,
  type Structure,
} from "../rules/structure-index.ts";
import type { Hero, RunContext } from "../state/run.ts";
import type { StructureState } from "../state/village-schema.ts";

export interface Deployment {
  objective: DefenderId;
  structures: Map<StructureState, DefenderId>;
  /** The unlocked heroes, by id. */
  heroes: ReadonlyMap<string, DefenderId>;
}

/** `placeOf` is asked once the structures stand. */
export function deploy(
  core: Core,
  context: RunContext,
  streamSeed: number,
  placeOf = (hero: Hero): Point => hero.post,
): Deployment {
  core.reset(streamSeed);
  const objective = core.addStructure({ ...ENDGATE, role: "objective", maxHp: endgateHp(context) });

  // Walls come first in the layout, as the core needs them to for the towers that stand on them.
  const structures = new Map<StructureState, DefenderId>();
  for (const structure of layoutOf(context).byId.values()) {
    structures.set(structure.state, addToCore(core, structure));
  }

  const heroes = new Map<string, DefenderId>();
  for (const hero of context.run.roster.filter(({ unlocked }) => unlocked)) {
    const stats = heroStats(context, hero);
    const { x, y } = placeOf(hero);
    const defender = core.addHero({ x, y, ...stats, hp: hero.downed ? 0 : stats.maxHp });
    if (hero.id === MAIN_HERO) core.setLeader(defender, context.content.characters.mainDownedPenalty);
    heroes.set(hero.id, defender);
  }
  return { objective, structures, heroes };
}

/**
 * Takes a deployment from one layout to another, by what differs. False, with nothing changed, if a hero is in the
 * way. The result is only for walking in: it lacks the new traps and abilities, and has other defender ids.
 */
export function redeployForWalks(core: Core, deployment: Deployment, before: Layout, after: Layout): boolean {
  const { removed, added } = changesBetween(before, after);
  const heroes = Array.from(deployment.heroes.values(), (hero) => core.hero(hero));
  if (added.some(({ footprint }) => heroes.some((hero) => contains(footprint, hero)))) return false;

  // The core takes no wall under a tower, so the tower comes down too.
  const towersIn = ({ buildingAt }: Layout): Structure[] =>
    added.filter(isWall).flatMap(({ state }) => buildingAt.get(cellKey(state)) ?? []);
  for (const { state } of [...removed, ...towersIn(before)]) {
    const defender = deployment.structures.get(state);
    if (defender !== undefined) core.removeStructure(defender);
    deployment.structures.delete(state);
  }
  for (const structure of new Set([...added, ...towersIn(after)])) {
    if (structure.role !== "trap")
      deployment.structures.set(structure.state, addToCore(core, { ...structure, ability: undefined }));
  }
  return true;
}

function addToCore(core: Core, structure: Structure): DefenderId {
  if (structure.role === "trap") {
    const [{ x, y }, { charges, onStep, setOff }] = [structure.state, structure.kind];
    return core.addTrap({ x, y, charges, onStep, setOff });
  }
  // Spreading the footprint would take longer than all the rest.
  const [{ role, maxHp, ability }, { x, y, width, height }] = [structure, structure.footprint];
  return core.addStructure({ x, y, width, height, role, maxHp, hp: hpOf(structure), ability });
}

export function structureDefender({ structures }: Deployment, structure: Structure): DefenderId {
  const defender = structures.get(structure.state);
  if (defender === undefined) throw new Error(`"${structure.id}" is not deployed.`);
  return defender;
}

export function heroDefender({ heroes }: Deployment, characterId: string): DefenderId {
  const defender = heroes.get(characterId);
  if (defender === undefined) throw new Error(`"${characterId}" is not deployed.`);
  return defender;
}
