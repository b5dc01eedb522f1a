/** Seeded random commands, valid and not. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export function dice(seed) {
  const generator = xoroshiro128plus(seed);
  return (min, max) => uniformInt(generator, min, max);
}

export function randomRequest(snapshot, draw) {
  const pick = (list) => list[draw(0, Math.max(0, list.length - 1))];
  const { catalog, zones, slots, buildings, wallPieces, characters, villageUpgrades, actions } = snapshot;
  const spot = () => ({ x: draw(745, 855), y: draw(395, 505) });
  const { x, y, cellId } = pick(wallPieces) ?? spot();
  const structure = pick([...buildings, ...wallPieces.filter(({ hp, maxHp }) => hp < maxHp)]);
  const buildingId = (draw(0, 3) ? (structure?.buildingId ?? structure?.cellId) : cellId) ?? "building:0";
  const { characterId, tracks } = pick(characters);
  const { zoneX, zoneY } = pick(zones.filter((zone) => Math.abs(zone.zoneX) < 4 && Math.abs(zone.zoneY) < 3));
  const { slotId } = pick(slots);
  const rotation = 90 * draw(0, 4);
  const trapAndPowerRequests = () => [
    ["building.trap.place", { kind: pick(catalog.traps).kind, ...spot() }],
    ["building.trap_chain.place", { kind: pick(catalog.traps).kind, points: [spot(), spot()] }],
    ["building.trap_patch.salvage", (({ x, y }) => ({ x, y }))(pick(snapshot.traps) ?? spot())],
    ...Array(2).fill(["character.power", { characterId, ...spot() }]),
  ];
  return pick([
    ["village.zone.purchase", { zoneX, zoneY }],
    ["village.upgrade.purchase", { upgradeId: pick(villageUpgrades).upgradeId }],
    ...Array(2).fill(["building.place", { kind: pick(catalog.buildings).kind, slotId, rotation }]),
    ["building.relocate", { buildingId, slotId }],
    ["building.rotate", { buildingId, rotation }],
    ...["upgrade", "repair", "salvage"].map((verb) => [`building.${verb}`, { buildingId }]),
    ...Array(2).fill(["building.wall_chain.place", { points: [spot(), spot()] }]),
    ...["gate.toggle", "run.upgrade", "run.demolish"].map((verb) => [`building.wall_${verb}`, { x, y }]),
    ["building.wall_tower.place", { x, y: y + draw(0, 1), kind: pick(catalog.towers).kind }],
    ["character.move_to", { characterId, ...spot() }],
    ["character.upgrade", { characterId, track: pick(tracks)?.track }],
    ...["unlock", "revive", "special"].map((verb) => [`character.${verb}`, { characterId }]),
    ...["plan.undo", "plan.redo", "building.repair_all"].map((method) => [method, {}]),
    ...Array(actions.redo.available ? 10 : 0).fill(["plan.redo", {}]),
    ...["scouting.upgrade", "wave.abandon_drill"].map((method) => [method, {}]),
    ...(catalog.traps.length > 0 ? trapAndPowerRequests() : []),
    ...(snapshot.relicOffer?.choices ?? []).map(({ relicId }) => ["relic.choose", { relicId }]),
    ["wave.start_next", pick([{}, { waveSize: draw(0, 400), spawnRate: draw(1, 40) }])],
  ]);
}
