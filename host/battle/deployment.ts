/** Rebuilds the core from planning state. */
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import type { Core } from "../engine/index.ts";
import type { DefenderId } from "../engine/result-types.ts";
import type { Point } from "../engine/specs.ts";
import { ENDGATE } from "../map/dimensions.ts";
import { endgateHp } from "../rules/bonuses.ts";
import { heroStats } from "../rules/hero-lookup.ts";
import { hpOf, layoutOf, type Structure } from "../rules/structure-index.ts";
import type { Hero, RunContext } from "../state/run.ts";
import type { StructureState } from "../state/village-schema.ts";

export interface Deployment {
  objective: DefenderId;
  structures: ReadonlyMap<StructureState, DefenderId>;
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
    const defender = core.addHero({ ...placeOf(hero), ...stats, hp: hero.downed ? 0 : stats.maxHp });
    if (hero.id === MAIN_HERO) core.setLeader(defender, context.content.characters.mainDownedPenalty);
    heroes.set(hero.id, defender);
  }
  return { objective, structures, heroes };
}

function addToCore(core: Core, structure: Structure): DefenderId {
  if (structure.role === "trap") {
    const [{ x, y }, { charges, onStep, setOff }] = [structure.state, structure.kind];
    return core.addTrap({ x, y, charges, onStep, setOff });
  }
  const { footprint, role, maxHp, ability } = structure;
  return core.addStructure({ ...footprint, role, maxHp, hp: hpOf(structure), ability });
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
