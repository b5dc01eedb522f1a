import type { HubClient, Method, ParamsOf, ResultOf } from "../../server/protocol/index.ts";

/** Calls a method that must be accepted. */
export async function demand<M extends Method>(
  hub: HubClient,
  method: M,
  params?: ParamsOf<M>,
): Promise<ResultOf<M>> {
  const reply = await hub.call(method, params);
  if (!reply.ok) throw new Error(`${method} was refused: ${reply.message}`);
  return reply.value;
}

/** Edits the run by way of a save. */
export async function editRun(hub: HubClient, changes: Record<string, unknown>): Promise<void> {
  await demand(hub, "save.load", { save: { ...(await demand(hub, "save.export")), ...changes } });
}

/** A square of wall about the Endgate. */
export function ring(radius: number): ParamsOf<"building.wall_chain.place"> {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ] as const;
  return { points: corners.map(([x, y]) => ({ x: 800 + x * radius, y: 450 + y * radius })) };
}
