import { raise } from "../../content/compile.ts";
import { at } from "../../content/files.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import { cellKey, neighborsOf } from "../map/geometry.ts";
import { actionFor } from "../router/appraisal.ts";
import type { Action } from "../router/receipt.ts";
import type { Realm, Rotation } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { abilityAt, reachMeters, upgradePercent } from "../village/bonuses.ts";
import { isWall, layoutOf, type RoofedSite, type Site, type WallSite } from "../village/layout.ts";
import { rotateBuilding } from "../village/placement.ts";
import { repairStructure, salvageStructure, upgradeStructure } from "../village/upkeep.ts";
import { demolishWallRun, toggleGate, upgradeWallRun } from "../walls/runs.ts";
import { effectInWords } from "./effects.ts";
import { shownHp, tenths } from "./figures.ts";
import type { BuildingView, WallGeometry, WallPieceView } from "./village-shape.ts";

const NEXT_ROTATION: Record<Rotation, Rotation> = { 0: 90, 90: 180, 180: 270, 270: 0 };

// prettier-ignore
const SHAPE_BY_MASK: [WallGeometry["shape"], Rotation][] = [
  ["post", 0], ["end", 0], ["end", 90], ["corner", 0],
  ["end", 180], ["straight", 0], ["corner", 90], ["tee", 0],
  ["end", 270], ["corner", 270], ["straight", 90], ["tee", 270],
  ["corner", 180], ["tee", 180], ["tee", 90], ["cross", 0],
];

export function wallPieceView(realm: Realm, site: WallSite, damage: number): WallPieceView {
  const { wallAt } = layoutOf(realm);
  const { x, y, tier, gate } = site.holding;
  const mask = neighborsOf(site.holding).reduce(
    (bits, near, side) => bits | (wallAt.has(cellKey(near)) ? 1 << side : 0),
    0,
  );
  const [shape, rotation] = at(SHAPE_BY_MASK, mask);
  const hp = shownHp(site.maxHp, damage);
  return {
    cellId: site.id,
    x,
    y,
    kind: site.role,
    mask,
    tier,
    hp,
    maxHp: site.maxHp,
    blockerStrength: tenths(hp * at(realm.content.goblins.movements, 0).breakMetersPerHp),
    passable: gate || hp === 0,
    breached: hp === 0,
    geometry: { x, y, width: 1, height: 1, shape, rotation },
  };
}

export function buildingView(session: Session, site: RoofedSite, damage: number): BuildingView {
  const inSlot = site.role === "building" ? site.holding : null;
  const nextTier = site.tiers[site.holding.tier];
  return {
    buildingId: site.id,
    kind: site.holding.kind,
    name: site.name,
    domain: inSlot ? "zone_slot" : "wall_tower",
    slotId: inSlot?.slotId ?? null,
    ...site.footprint,
    rotation: inSlot?.rotation ?? 0,
    tier: site.holding.tier,
    hp: shownHp(site.maxHp, damage),
    maxHp: site.maxHp,
    ruined: damage === 1,
    rangeMeters: tenths(reachMeters(site.ability)),
    effect: effectAt(session.realm, at(site.tiers, site.holding.tier - 1), site),
    nextEffect: nextTier ? effectAt(session.realm, nextTier, site) : null,
    actions: session.combat ? [] : actionsOn(session, site),
  };
}

function effectAt(realm: Realm, tier: Tier, { footprint }: Site): string {
  return effectInWords({
    ability: abilityAt(realm, tier, footprint),
    energyPerWave: raise(tier.energyPerWave ?? 0, upgradePercent(realm, "income")),
  });
}

export function actionsOn(session: Session, site: Site): Action[] {
  const target = { buildingId: site.id };
  const actions = [
    actionFor(session, upgradeStructure, target, "Upgrade"),
    actionFor(session, repairStructure, target, "Repair"),
    actionFor(session, salvageStructure, target, "Salvage"),
  ];
  if (site.role === "building") {
    actions.push(
      actionFor(
        session,
        rotateBuilding,
        { ...target, rotation: NEXT_ROTATION[site.holding.rotation] },
        "Rotate",
      ),
    );
  }
  if (isWall(site)) {
    const { x, y, gate } = site.holding;
    actions.push(
      actionFor(session, toggleGate, { x, y }, gate ? "Make wall" : "Make gate"),
      actionFor(session, upgradeWallRun, { x, y }, "Upgrade whole wall"),
      actionFor(session, demolishWallRun, { x, y }, "Demolish whole wall"),
    );
  }
  return actions;
}

/** Rows for a list of structures, each made again only when its damage changes. */
export class StructureRows<Some extends Site, Row> {
  #rows: Row[] = [];
  #damages: number[] = [];

  constructor(
    private readonly sites: readonly Some[],
    private readonly view: (site: Some, damage: number) => Row,
  ) {}

  read({ combat }: Session): Row[] {
    let rows = this.#rows;
    this.sites.forEach((site, index) => {
      const damage = combat ? combat.damageOf(site) : site.holding.damage;
      if (damage === this.#damages[index]) return;
      if (rows === this.#rows) rows = [...rows];
      rows[index] = this.view(site, damage);
      this.#damages[index] = damage;
    });
    return (this.#rows = rows);
  }
}
