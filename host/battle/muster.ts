/** Hands a wave's goblins to the core: a Tide into its camps, and all others into the queue. */
import { entryAt } from "../../content/lookup.ts";
import { randomStream } from "../common/random.ts";
import type { Core } from "../engine/index.ts";
import { MAP } from "../map/dimensions.ts";
import { BODIES_PER_CELL, campsOf } from "../rules/camps.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { waveSizeOf } from "../rules/wave-director.ts";
import type { RunContext } from "../state/run.ts";
import type { Wave } from "../state/wave-schema.ts";
import { type Rank, drawEvenly, drawInCohorts } from "./ranks.ts";

/** Bodies stand on the corners of a square in their cell, clear of its edges. */
const CORNERS = [0.25, 0.75];

export function muster(core: Core, context: RunContext, wave: Wave): void {
  const { templates } = contentInForce(context).goblins;
  const ranks = wave.mix.map(({ templateId, count }) => {
    const archetype = templates.findIndex(({ id }) => id === templateId);
    return { archetype, isLeader: entryAt(templates, archetype).leader === true, left: count };
  });
  if (wave.tide) fillCamps(core, context, wave, ranks);
  for (const { archetype, left } of ranks) core.enqueue(archetype, left);
}

/** As many as the pool and the map hold. The boss stands at the first fire. */
function fillCamps(core: Core, context: RunContext, wave: Wave, ranks: Rank[]): void {
  let room = Math.min(waveSizeOf(wave), core.maxLiveEnemies);
  const camps = campsOf(context, wave, room);
  const random = randomStream(wave.streamSeed, "muster");
  const place = (rank: Rank, x: number, y: number): void => {
    core.spawn(rank.archetype, { x, y });
    rank.left--;
    room--;
  };

  const boss = ranks[wave.mix.findIndex(({ templateId }) => templateId === wave.tide?.boss)];
  if (boss && camps[0]) place(boss, camps[0].x + 0.5, camps[0].y + 0.5);
  const cohorts = wave.tide?.cohorts;
  const nextRank = cohorts ? drawInCohorts(ranks, cohorts, room, random) : drawEvenly(ranks, random);
  for (const { cells } of camps) {
    for (const cell of cells) {
      const [x, y] = [cell % MAP.width, Math.floor(cell / MAP.width)];
      const first = Math.floor(random() * 4);
      for (let corner = first; corner < first + BODIES_PER_CELL; corner++) {
        if (room === 0) return;
        place(nextRank(), x + entryAt(CORNERS, corner & 1), y + entryAt(CORNERS, (corner >> 1) & 1));
      }
    }
  }
}
