/** Rebuilds the core from planning state. */
import { MAIN_CHARACTER } from "../../content/schemas/characters.ts";
import type { Core } from "../engine/index.ts";
import type { DefenderId } from "../engine/readings.ts";
import type { Point } from "../engine/specs.ts";
import { ENDGATE } from "../map/geometry.ts";
import { statsOf } from "../roster/member.ts";
import type { Character, Holding, Realm } from "../run/run.ts";
import { endgateHp } from "../village/bonuses.ts";
import { hpOf, layoutOf, type Site } from "../village/layout.ts";

export interface Deployment {
  objective: DefenderId;
  structures: ReadonlyMap<Holding, DefenderId>;
  /** The unlocked characters, by id. */
  heroes: ReadonlyMap<string, DefenderId>;
}

/** `placeOf` is asked once the structures stand. */
export function deploy(
  core: Core,
  realm: Realm,
  streamSeed: number,
  placeOf = (character: Character): Point => character.post,
): Deployment {
  core.reset(streamSeed);
  const objective = core.addStructure({ ...ENDGATE, role: "objective", maxHp: endgateHp(realm) });

  // Walls come first in the layout, as the core needs them to for the towers that stand on them.
  const structures = new Map<Holding, DefenderId>();
  for (const site of layoutOf(realm).byId.values()) {
    const { footprint, role, maxHp, ability } = site;
    structures.set(site.holding, core.addStructure({ ...footprint, role, maxHp, hp: hpOf(site), ability }));
  }

  const heroes = new Map<string, DefenderId>();
  for (const character of realm.run.roster.filter(({ unlocked }) => unlocked)) {
    const stats = statsOf(realm, character);
    const hero = core.addHero({ ...placeOf(character), ...stats, hp: character.downed ? 0 : stats.maxHp });
    if (character.id === MAIN_CHARACTER) core.setLeader(hero, realm.content.characters.mainDownedPenalty);
    heroes.set(character.id, hero);
  }
  return { objective, structures, heroes };
}

export function structureOf({ structures }: Deployment, site: Site): DefenderId {
  const structure = structures.get(site.holding);
  if (structure === undefined) throw new Error(`"${site.id}" is not deployed.`);
  return structure;
}

export function heroOf({ heroes }: Deployment, characterId: string): DefenderId {
  const hero = heroes.get(characterId);
  if (hero === undefined) throw new Error(`"${characterId}" is not deployed.`);
  return hero;
}
