/** Where the main hero should stand, given the wall that the player has. */
import { byId } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { moveHero } from "../commands/hero-orders.ts";
import { toggleGate } from "../commands/walls.ts";
import { sortedBy } from "../common/statistics.ts";
import type { Point } from "../engine/specs.ts";
import { CENTER, ENDGATE } from "../map/dimensions.ts";
import { canStand } from "../rules/hero-posts.ts";
import type { RunContext } from "../state/run.ts";
import { type Enclosure, enclosureOf } from "./enclosure.ts";
import {
  type Advice,
  advise,
  frontOf,
  metersApart,
  middleOf,
  nearestFirst,
  type PlayerView,
} from "./guide-advice.ts";
import type { GuideStep } from "./guide-steps.ts";

export function adviseMove(step: GuideStep, post: Point): Advice {
  return advise(step, moveHero, { characterId: MAIN_HERO, ...post }, post);
}

/** One beside each of the Endgate's sides. */
const POSTS_BY_ENDGATE: readonly Point[] = [
  { x: CENTER.x, y: ENDGATE.y - 1 },
  { x: CENTER.x, y: ENDGATE.y + ENDGATE.height },
  { x: ENDGATE.x - 1, y: CENTER.y },
  { x: ENDGATE.x + ENDGATE.width, y: CENTER.y },
].map(middleOf);

/** The cells of the rim with room to stand beyond them, those that face the coming wave first. */
function exits(context: RunContext, { bounds, rim }: Enclosure, seen: PlayerView): Enclosure["rim"] {
  const front = frontOf(bounds, seen);
  return sortedBy(
    rim.filter(({ beyond }) => canStand(context, beyond)),
    ({ wall }) => metersApart(middleOf(wall), front),
  );
}

/** The first order: to the side of the Endgate that the wave comes from. */
export function postAdvice(seen: PlayerView): Advice[] {
  return nearestFirst(POSTS_BY_ENDGATE, frontOf(ENDGATE, seen)).map((post) => adviseMove("move_hero", post));
}

export function* gateAdvice(context: RunContext, seen: PlayerView): Generator<Advice> {
  const enclosure = enclosureOf(context);
  if (!enclosure || enclosure.rim.some(({ wall }) => wall.gate)) return;
  for (const { wall } of exits(context, enclosure, seen))
    yield advise("build_gate", toggleGate, { x: wall.x, y: wall.y }, middleOf(wall));
}

/** A hero who fights hand to hand can do nothing from behind a wall. */
export function* sallyAdvice(context: RunContext, seen: PlayerView): Generator<Advice> {
  const enclosure = enclosureOf(context);
  const { attack } = byId(context.content.characters.roster, MAIN_HERO);
  if (!attack.melee || !enclosure?.holds(byId(context.run.roster, MAIN_HERO).post)) return;
  const [exit] = exits(context, enclosure, seen);
  if (exit) yield adviseMove("send_hero_out", middleOf(exit.beyond));
}

export function* shelterAdvice(context: RunContext): Generator<Advice> {
  const enclosure = enclosureOf(context);
  const { post } = byId(context.run.roster, MAIN_HERO);
  if (!enclosure || enclosure.holds(post)) return;
  for (const spot of POSTS_BY_ENDGATE) if (enclosure.holds(spot)) yield adviseMove("shelter_hero", spot);
}
