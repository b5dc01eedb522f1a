/** What each of the village's defenders did in a wave. Every kill is in exactly one row. */
import { byId } from "../../content/lookup.ts";
import { centerOf } from "../common/geometry.ts";
import { toTenths } from "../common/rounding.ts";
import { sum } from "../common/statistics.ts";
import { Core } from "../engine/core.ts";
import type { DefenderId } from "../engine/result-types.ts";
import { CENTER } from "../map/dimensions.ts";
import { layoutOf, type Structure } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import { type Deployment, structureDefender } from "./deployment.ts";
import type { DefenderReport } from "./report-types.ts";

type Deeds = Pick<DefenderReport, "kills" | "damageDealt" | "damageTaken" | "fallen">;

const deadliestFirst = (a: Deeds, b: Deeds): number => b.kills - a.kills || b.damageDealt - a.damageDealt;

/** Call before the core is reset. */
export function defenderReports(core: Core, context: RunContext, deployment: Deployment): DefenderReport[] {
  const deedsOf = (defender: DefenderId): Deeds => ({
    ...core.defenderTally(defender),
    fallen: core.hp(defender) <= 0,
  });
  const rowOf = (structure: Structure): DefenderReport => ({
    id: structure.id,
    name: structure.name,
    role: structure.role === "gate" ? "wall" : structure.role,
    ...centerOf(structure.footprint),
    ...deedsOf(structureDefender(deployment, structure)),
  });
  const { buildings, walls, traps } = layoutOf(context);

  const heroes = [...deployment.heroes].map(([id, hero]): DefenderReport => {
    const { name } = byId(context.content.characters.roster, id);
    const { x, y } = core.hero(hero);
    return { id, name, role: "hero", x: toTenths(x), y: toTenths(y), ...deedsOf(hero) };
  });
  const canFight = ({ role, ability }: Structure): boolean =>
    role === "tower" || Boolean(ability?.damage ?? ability?.burnPerSecond ?? ability?.poisonPerSecond);
  const trapKinds = (context.content.structures.traps ?? []).flatMap(({ id, name }) =>
    grouped(`trap:${id}`, name, traps.filter(({ state }) => state.kind === id).map(rowOf)),
  );
  // A bomber that blows itself up counts for what it struck.
  const struck: DefenderReport[] = [
    ...buildings.filter((it) => !canFight(it)).map(rowOf),
    ...grouped("walls", "Walls", walls.map(rowOf)),
    { id: "endgate", name: "Endgate", role: "objective", ...CENTER, ...deedsOf(deployment.objective) },
  ];
  return [
    ...heroes,
    ...buildings.filter(canFight).map(rowOf),
    ...trapKinds,
    ...struck.filter(({ kills }) => kills > 0),
  ]
    .map((row) => ({
      ...row,
      damageDealt: toTenths(row.damageDealt),
      damageTaken: toTenths(row.damageTaken),
    }))
    .sort(deadliestFirst);
}

/** One row for all of these, if there are any. */
function grouped(id: string, name: string, rows: DefenderReport[]): DefenderReport[] {
  const [deadliest] = rows.sort(deadliestFirst);
  if (!deadliest) return [];
  const total = (key: "kills" | "damageDealt" | "damageTaken"): number => sum(rows.map((row) => row[key]));
  return [
    {
      ...deadliest,
      id,
      name,
      kills: total("kills"),
      damageDealt: total("damageDealt"),
      damageTaken: total("damageTaken"),
      fallen: false,
    },
  ];
}
