/** Detour's crowd at its cheapest: separation alone, no path finding, and a navmesh of a few polygons. */
import { Crowd, init, type NavMesh } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import type { Rect } from "../../host/index.ts";
import type { CrowdPeer } from "../peers.ts";

/** Its proximity grid counts in 16 bits, and with more agents than this an update may never return. */
const MAX_AGENTS = 25_000;
const TICK_SECONDS = 0.05;
const DT_CROWD_SEPARATION = 4;
/** A goblin's radius, its range of pushing and a warrior's speed. */
const AGENT = {
  radius: 0.25,
  collisionQueryRange: 0.75,
  maxSpeed: 4,
  separationWeight: 2,
  updateFlags: DT_CROWD_SEPARATION,
};
/** It sets the grid's cell, and this is its fastest for these agents. */
const MAX_AGENT_RADIUS = 0.5;
const GROUND: Rect = { x: 550, y: 200, width: 500, height: 500 };

function flatGround(hole: Rect | null): NavMesh {
  const [left, top, right, bottom] = [GROUND.x, GROUND.y, GROUND.x + GROUND.width, GROUND.y + GROUND.height];
  const quad = (x0: number, z0: number, x1: number, z1: number): number[] =>
    [[x0, z0], [x0, z1], [x1, z1], [x0, z0], [x1, z1], [x1, z0]].flatMap(([x = 0, z = 0]) => [x, 0, z]); // prettier-ignore
  const corners = hole
    ? [
        ...quad(left, top, right, hole.y),
        ...quad(left, hole.y + hole.height, right, bottom),
        ...quad(left, top, hole.x, bottom),
        ...quad(hole.x + hole.width, top, right, bottom),
      ]
    : quad(left, top, right, bottom);
  const indices = Array.from({ length: corners.length / 3 }, (_, index) => index);
  const built = generateSoloNavMesh(corners, indices, { cs: 1, walkableRadius: 0, maxEdgeLen: 0 });
  if (!built.success) throw new Error(built.error);
  return built.navMesh;
}

export const createCrowd: CrowdPeer["createCrowd"] = async (bodies, walled) => {
  if (bodies.count > MAX_AGENTS) throw new RangeError(`The crowd holds at most ${MAX_AGENTS} agents.`);
  await init();
  const crowd = new Crowd(flatGround(walled), { maxAgents: bodies.count, maxAgentRadius: MAX_AGENT_RADIUS });
  bodies.x.forEach((x, body) => {
    const z = bodies.y[body] as number;
    const heading = walled
      ? Math.atan2(walled.y + walled.height / 2 - z, walled.x + walled.width / 2 - x)
      : 0;
    crowd.addAgent({ x, y: 0, z }, AGENT).requestMoveVelocity({
      x: AGENT.maxSpeed * Math.cos(heading),
      y: 0,
      z: AGENT.maxSpeed * Math.sin(heading),
    });
  });
  return {
    tick: () => crowd.update(TICK_SECONDS),
    positions: () => crowd.getAgents().map((agent) => ({ x: agent.position().x, y: agent.position().z })),
  };
};
