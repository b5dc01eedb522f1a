import { execFileSync } from "node:child_process";
import { formatCount } from "../../host/tools/format.ts";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { ENDGATE, serveUnder } from "../../test/server/serve.ts";
import { NEEDS_AGAINST, type Suite } from "../results.ts";

const FURTHER_ROOMS = 12;
const POST = { x: 806, y: 462 };

type Hub = Awaited<ReturnType<typeof connect>>;

/** Read from outside, since every version can be. */
const residentBytes = (pid: number): number =>
  1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)]));

/** Joins as the page does, builds a wall, and walks a hero to a new post. */
async function plan(link: string): Promise<Hub> {
  const hub = await connect(link);
  await mustCall(hub, "map.terrain", {});
  await mustCall(hub, "building.wall_chain.place", { points: [790, 795].map((x) => ({ x, y: 438 })) });
  await mustCall(hub, "character.move_to", { characterId: "main", ...POST });
  const { tick } = hub.snapshot.run;
  await hub.until(({ run }) => run.tick > tick + 10);
  return hub;
}

/** On a server with its default options, and so with its default pool. */
async function megabytesPerRoom(cli: string): Promise<{ megabytes: number; pool: number }> {
  const server = await serveUnder([process.execPath, cli]);
  const owner = await plan(server.url);
  const hubs = [owner];
  try {
    const before = residentBytes(server.pid);
    for (let room = 0; room < FURTHER_ROOMS; room++) {
      const created = await owner.call("rooms.create", {});
      if (!created.ok) throw new Error(created.message);
      hubs.push(await plan(created.value.link));
    }
    const after = residentBytes(server.pid);
    return {
      megabytes: (after - before) / FURTHER_ROOMS / 1e6,
      pool: owner.snapshot.run.activeEnemyCapacity,
    };
  } finally {
    for (const hub of hubs) hub.close();
    await server.stop();
  }
}

export const suite: Suite = async (_nowMs, against) => {
  const now = { version: "now", ...(await megabytesPerRoom(ENDGATE)) };
  const earlier = against && { version: against.name, ...(await megabytesPerRoom(against.cli)) };
  return {
    targets: [
      {
        measure: "resident memory for each further room in planning, now / the earlier commit",
        atMost: 0.5,
        ...(earlier
          ? {
              ratio: now.megabytes / earlier.megabytes,
              from: `${now.megabytes.toFixed(0)} MB / ${earlier.megabytes.toFixed(0)} MB at ${earlier.version}`,
            }
          : NEEDS_AGAINST),
      },
    ],
    tables: {
      [`Resident memory for each of ${FURTHER_ROOMS} further rooms in planning`]: [now, earlier ?? []]
        .flat()
        .map(({ version, pool, megabytes }) => ({
          version,
          pool: formatCount(pool),
          MB: megabytes.toFixed(1),
        })),
    },
  };
};
