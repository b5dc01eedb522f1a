import type { HubClient, Method, ParamsOf, ResultOf, Snapshot } from "../../server/protocol/index.ts";

/** Calls a method that must be accepted. */
export async function mustCall<M extends Method>(
  hub: HubClient,
  method: M,
  params?: ParamsOf<M>,
): Promise<ResultOf<M>> {
  const reply = await hub.call(method, params as ParamsOf<M>);
  if (!reply.ok) throw new Error(`${method} was refused: ${reply.message}`);
  return reply.value;
}

/** Edits the run by way of a save. */
export async function editRun(hub: HubClient, changes: Record<string, unknown>): Promise<void> {
  await mustCall(hub, "save.load", { save: { ...(await mustCall(hub, "save.export")), ...changes } });
}

/** A square of wall about the Endgate. */
export function wallRing(radius: number): ParamsOf<"building.wall_chain.place"> {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ] as const;
  return { points: corners.map(([x, y]) => ({ x: 800 + x * radius, y: 450 + y * radius })) };
}

const OUTER_RING = wallRing(47);
const TOWER_SPACING_METERS = 8;

/** A village of the late game, with some of everything: two rings of wall, towers, buildings and all the heroes. */
export async function buildFortress(hub: HubClient & { snapshot: Snapshot }): Promise<void> {
  const { energy } = hub.snapshot.run;
  const { towers, buildings } = hub.snapshot.catalog;
  await editRun(hub, { energy: 1_000_000 });
  for (const [tier, wall] of [
    [2, OUTER_RING],
    [3, wallRing(14)],
  ] as const) {
    await mustCall(hub, "building.wall_chain.place", wall);
    for (let step = 1; step < tier; step++) await mustCall(hub, "building.wall_run.upgrade", wall.points[0]);
  }
  let turn = 0;
  for (const { x, y } of hub.snapshot.wallPieces) {
    if (x === 800) await mustCall(hub, "building.wall_gate.toggle", { x, y });
    else if ((x + y) % TOWER_SPACING_METERS === 0) {
      await mustCall(hub, "building.wall_tower.place", { x, y, kind: towers[turn++ % towers.length]?.kind });
    }
  }
  for (const { slotId, slotClass } of hub.snapshot.slots) {
    const fitting = buildings.filter((building) => building.slotClass === slotClass);
    // One turn in each round leaves a slot to its crop, and a wide building may find its room taken.
    const kind = fitting[turn++ % (fitting.length + 1)]?.kind;
    if (kind) await hub.call("building.place", { kind, slotId });
  }
  for (const [rank, { characterId, unlocked }] of hub.snapshot.characters.entries()) {
    if (!unlocked) await mustCall(hub, "character.unlock", { characterId });
    await mustCall(hub, "character.move_to", { characterId, x: 844 - 2 * (rank % 2), y: 418 + 15 * rank });
  }
  await editRun(hub, { energy, currentWave: 20 });
}
