/** The ways that a coming wave would take. Each input is what the scouting level shows, so the answer hides as much. */
import { compileHorde } from "../../content/compile.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import { deploy } from "../battle/deployment.ts";
import type { Route, RoutesView, WallCell } from "../battle/report-types.ts";
import { contains } from "../common/geometry.ts";
import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey, CENTER, FINE_WINDOW } from "../map/dimensions.ts";
import { TILE_METERS, tileCenter } from "../map/tiles.ts";
import { isRuin, layoutOf } from "../rules/structure-index.ts";
import { openTiles } from "../rules/spawn-arcs.ts";
import { nextWave } from "../rules/wave-director.ts";
import type { RunContext } from "../state/run.ts";
import type { SpawnArc } from "../state/wave-schema.ts";
import { waveIntel, wavePlan } from "./scouting.ts";

const STARTS_PER_ARC = 3;
/** How far a drawn route may stray from the field's nodes, as a share of their spacing. */
const STRAY_SHARE = 0.9;
const NO_BIAS = {
  id: "",
  description: "",
  heroLurePercent: 100,
  towerLurePercent: 100,
  detourPercent: 100,
  seekPercent: 100,
};

export function traceRoutes(core: Core, context: RunContext): RoutesView {
  const wave = nextWave(context);
  const { knownSpawnArcs, templates } = waveIntel(context, wave);
  const { targetPolicy } = wavePlan(context, wave);
  deploy(core, context, 0);
  const followers = defineMovements(core, context, templates, targetPolicy);

  const fliers = context.content.goblins.templates
    .filter(({ id, flies }) => flies && (templates?.includes(id) ?? true))
    .map(({ id }) => id);

  const { wallAt } = layoutOf(context);
  const breaks = new Map<string, WallCell>();
  const routes = new Map<string, Route>();
  for (const arc of knownSpawnArcs) {
    for (const from of startsIn(context, arc)) {
      if (fliers.length > 0)
        routes.set(JSON.stringify(from), {
          side: arc.side,
          templates: [...fliers],
          points: [from, { ...CENTER }],
        });
      for (const [movement, ids] of followers) {
        const steps = core.route(movement, from);
        for (const step of steps) {
          const structure = wallAt.get(cellKey(step));
          if (!structure || isRuin(structure.state)) continue;
          breaks.set(structure.id, { cellId: structure.id, x: structure.state.x, y: structure.state.y });
        }
        if (steps.length === 0) continue;
        const points = straightened([from, ...steps]);
        const way = JSON.stringify(points);
        routes.set(way, {
          side: arc.side,
          templates: [...(routes.get(way)?.templates ?? []), ...ids],
          points,
        });
      }
    }
  }
  return { exact: targetPolicy !== null, routes: [...routes.values()], breaks: [...breaks.values()] };
}

/** Gives the templates that follow each field. While the wave's templates are hidden, any might come. */
function defineMovements(
  core: Core,
  { content: { goblins, waves } }: RunContext,
  known: string[] | null,
  targetPolicy: string | null,
): Map<number, string[]> {
  const horde = compileHorde(goblins, targetPolicy ? byId(waves.targetPolicies, targetPolicy) : NO_BIAS);
  const followers = new Map<number, string[]>();
  horde.movements.forEach((spec, movement) => {
    const ids = goblins.templates
      .filter(
        ({ id }, archetype) =>
          entryAt(horde.goblins, archetype).movement === movement &&
          !entryAt(horde.goblins, archetype).flies &&
          (known?.includes(id) ?? true),
      )
      .map(({ id }) => id);
    if (ids.length > 0) followers.set(core.defineMovement(spec), ids);
  });
  return followers;
}

/** Open ground, spread along the arc. */
function startsIn({ map }: RunContext, arc: SpawnArc): Point[] {
  const along = arc.side === "east" || arc.side === "west" ? "y" : "x";
  const spots = openTiles(map, arc)
    .map(tileCenter)
    .sort((a, b) => a[along] - b[along]);
  const picks = Array.from({ length: STARTS_PER_ARC }, (_, index) =>
    Math.floor(((index + 0.5) * spots.length) / STARTS_PER_ARC),
  );
  return [...new Set(picks)].flatMap((pick) => spots[pick] ?? []);
}

/** Douglas and Peucker's method: a field steps in eight directions, and goblins walk the line that the steps suggest. */
function straightened(path: Point[]): Point[] {
  const [first, last] = [entryAt(path, 0), entryAt(path, path.length - 1)];
  const [across, down] = [last.x - first.x, last.y - first.y];
  const length = Math.sqrt(across * across + down * down);
  const excesses = path.map((point) => {
    const offMeters = Math.abs((point.x - first.x) * down - (point.y - first.y) * across) / (length || 1);
    return offMeters - STRAY_SHARE * (contains(FINE_WINDOW, point) ? 1 : TILE_METERS);
  });
  const worst = excesses.indexOf(excesses.reduce((a, b) => Math.max(a, b)));
  if (entryAt(excesses, worst) <= 0) return [first, last];
  return [...straightened(path.slice(0, worst + 1)), ...straightened(path.slice(worst)).slice(1)];
}
