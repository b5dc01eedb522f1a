import { addPercent } from "../../content/compile.ts";
import { entryAt } from "../../content/lookup.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import { rotateBuilding } from "../commands/buildings.ts";
import { offeredAction } from "../commands/check-command.ts";
import type { Action } from "../commands/receipt-types.ts";
import { salvageTrapPatch } from "../commands/traps.ts";
import { repairStructure, salvageStructure, upgradeStructure } from "../commands/upgrade-repair-salvage.ts";
import { demolishWallRun, toggleGate, upgradeWallRun } from "../commands/walls.ts";
import { neighborsOf } from "../common/geometry.ts";
import { shownHp, shownStrain, toTenths } from "../common/rounding.ts";
import { cellKey } from "../map/dimensions.ts";
import { abilityWithLocalBonuses, abilityReachMeters, upgradePercent } from "../rules/bonuses.ts";
import { forkedTier } from "../rules/forks.ts";
import {
  type BuildingStructure,
  isWall,
  layoutOf,
  type Structure,
  type WallStructure,
} from "../rules/structure-index.ts";
import type { GameState } from "../session/game-state.ts";
import type { RunContext } from "../state/run.ts";
import type { Rotation } from "../state/village-schema.ts";
import { forkViews, type Work } from "./catalog.ts";
import { effectInWords } from "./effect-text.ts";
import type { BuildingView, WallGeometry, WallPieceView } from "./village-types.ts";

const NEXT_ROTATION: Record<Rotation, Rotation> = { 0: 90, 90: 180, 180: 270, 270: 0 };

// prettier-ignore
const SHAPE_BY_MASK: [WallGeometry["shape"], Rotation][] = [
  ["post", 0], ["end", 0], ["end", 90], ["corner", 0],
  ["end", 180], ["straight", 0], ["corner", 90], ["tee", 0],
  ["end", 270], ["corner", 270], ["straight", 90], ["tee", 270],
  ["corner", 180], ["tee", 180], ["tee", 90], ["cross", 0],
];

/** Its share of damage, and its strain. */
function conditionOf({ battle }: GameState, structure: Structure): [number, number] {
  return battle
    ? [battle.damageOf(structure), shownStrain(battle.strainOf(structure))]
    : [structure.state.damage, 0];
}

export function wallPieceView(game: GameState, structure: WallStructure): WallPieceView {
  const [damage, strain] = conditionOf(game, structure);
  const { wallAt } = layoutOf(game);
  const { x, y, tier, gate } = structure.state;
  const mask = neighborsOf(structure.state).reduce(
    (bits, near, side) => bits | (wallAt.has(cellKey(near)) ? 1 << side : 0),
    0,
  );
  const [shape, rotation] = entryAt(SHAPE_BY_MASK, mask);
  const hp = shownHp(structure.maxHp, damage);
  return {
    cellId: structure.id,
    x,
    y,
    kind: structure.role,
    mask,
    tier,
    hp,
    maxHp: structure.maxHp,
    strain,
    blockerStrength: toTenths(hp * entryAt(game.content.goblins.movements, 0).breakMetersPerHp),
    passable: gate || hp === 0,
    breached: hp === 0,
    geometry: { x, y, width: 1, height: 1, shape, rotation },
  };
}

export function buildingView(game: GameState, structure: BuildingStructure): BuildingView {
  const [damage, strain] = conditionOf(game, structure);
  const inSlot = structure.role === "building" ? structure.state : null;
  const nextTier = structure.tiers[structure.state.tier];
  const workOf = (tier: Tier): Work => workAt(game, tier, structure);
  return {
    buildingId: structure.id,
    kind: structure.state.kind,
    name: structure.name,
    domain: inSlot ? "zone_slot" : "wall_tower",
    slotId: inSlot?.slotId ?? null,
    ...structure.footprint,
    rotation: inSlot?.rotation ?? 0,
    tier: structure.state.tier,
    hp: shownHp(structure.maxHp, damage),
    maxHp: structure.maxHp,
    strain,
    ruined: damage === 1,
    silenced: damage < 1 && (game.battle?.isSilenced(structure) ?? false),
    strengthPercent: structure.strengthPercent ?? 100,
    rangeMeters: toTenths(abilityReachMeters(structure.ability)),
    effect: workOf(forkedTier(entryAt(structure.tiers, structure.state.tier - 1), structure.fork)).effect,
    nextEffect: nextTier ? workOf(forkedTier(nextTier, undefined)).effect : null,
    fork: structure.fork ?? null,
    nextForks: nextTier ? forkViews(nextTier, workOf) : [],
    actions: game.battle ? [] : structureActionsOf(game, structure),
  };
}

function workAt(context: RunContext, tier: Tier, { footprint }: Structure): Work {
  const ability = abilityWithLocalBonuses(context, tier, footprint);
  const energyPerWave = addPercent(tier.energyPerWave ?? 0, upgradePercent(context, "income"));
  return {
    rangeMeters: toTenths(abilityReachMeters(ability)),
    effect: effectInWords({ ability, energyPerWave }),
  };
}

export function structureActionsOf(game: GameState, structure: Structure): Action[] {
  const target = { buildingId: structure.id };
  if (structure.role === "trap") {
    const { x, y } = structure.state;
    return [
      offeredAction(game, salvageStructure, target, "Salvage"),
      offeredAction(game, salvageTrapPatch, { x, y }, "Salvage whole patch"),
    ];
  }
  const forks = structure.tiers[structure.state.tier]?.forks;
  const actions = [
    ...(forks?.map(({ id, name }) =>
      offeredAction(game, upgradeStructure, { ...target, fork: id }, `Upgrade to ${name}`),
    ) ?? [offeredAction(game, upgradeStructure, target, "Upgrade")]),
    offeredAction(game, repairStructure, target, "Repair"),
    offeredAction(game, salvageStructure, target, "Salvage"),
  ];
  if (structure.role === "building") {
    actions.push(
      offeredAction(
        game,
        rotateBuilding,
        { ...target, rotation: NEXT_ROTATION[structure.state.rotation] },
        "Rotate",
      ),
    );
  }
  if (isWall(structure)) {
    const { x, y, gate } = structure.state;
    actions.push(
      offeredAction(game, toggleGate, { x, y }, gate ? "Make wall" : "Make gate"),
      offeredAction(game, upgradeWallRun, { x, y }, "Upgrade whole wall"),
      offeredAction(game, demolishWallRun, { x, y }, "Demolish whole wall"),
    );
  }
  return actions;
}
