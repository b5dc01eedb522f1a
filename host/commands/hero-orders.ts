import { z } from "zod";
import { contains } from "../common/geometry.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { MAP } from "../map/dimensions.ts";
import { findUnlockedHero, heroIdSchema, type HeroWithKind } from "../rules/hero-lookup.ts";
import type { GameState } from "../session/game-state.ts";
import { withHero } from "../state/run.ts";
import { ANY_PHASE, defineCommand } from "./define-operation.ts";

export const moveHero = defineCommand({
  method: "character.move_to",
  summary: "Send a character to any point that it can walk to, through gates. That point becomes its post.",
  params: z.strictObject({ characterId: heroIdSchema, x: z.number(), y: z.number() }),
  phases: ANY_PHASE,
  milestone: "moved_hero",
  check(game, { characterId, x, y }) {
    const hero = findStanding(game, characterId);
    if (isRefusal(hero)) return hero;
    const post = { x, y };
    if (!contains(MAP, post)) return refuse("out_of_bounds", "That is off the map.");

    const walk = game.battle?.checkWalk(hero.id, post) ?? game.walks.checkWalk(game, hero.post, post);
    if (walk === "unreachable")
      return refuse("unreachable", `${hero.kind.name} has no way there. Walls need a gate.`);
    if (walk === "ok") return { price: 0, characterId, post };
    return isOpenGround(game.map, post)
      ? refuse("occupied", "Something is built there.")
      : refuse("blocked_terrain", "Nobody can stand on rock, in deep water or in thick forest.");
  },
  apply(session, { characterId, post }) {
    const run = withHero(session.run, characterId, { post });
    if (session.battle) session.battle.order(characterId, post);
    else session.walks.order(session.context, run.roster, characterId, post);
    session.run = run;
  },
});

export const useSpecial = defineCommand({
  method: "character.special",
  summary: "Fire a character's special now, without waiting for it to be worthwhile.",
  params: z.strictObject({ characterId: heroIdSchema }),
  phases: ["combat"],
  check(game, { characterId }) {
    const hero = findStanding(game, characterId);
    if (isRefusal(hero)) return hero;
    const { name } = hero.kind.special;
    const readiness = game.battle?.specialReadiness(characterId);
    if (readiness === "cooling") return refuse("cooling_down", `${name} is not ready yet.`);
    if (readiness === "no_target") return refuse("no_target", `No goblin is within reach of ${name}.`);
    return { price: 0, characterId };
  },
  apply: (session, { characterId }) => session.battle?.useSpecial(characterId),
});

export const usePower = defineCommand({
  method: "character.power",
  summary:
    "Aim a character's power at a point. A power never fires by itself. One that goes in a line takes only its direction from the point.",
  params: z.strictObject({ characterId: heroIdSchema, x: z.number(), y: z.number() }),
  phases: ["combat"],
  milestone: "used_power",
  check(game, { characterId, x, y }) {
    const hero = findStanding(game, characterId);
    if (isRefusal(hero)) return hero;
    const [{ name, power }, aim] = [hero.kind, { x, y }];
    if (!power) return refuse("unknown_id", `${name} has no power.`);
    if (!contains(MAP, aim)) return refuse("out_of_bounds", "That is off the map.");
    const readiness = game.battle?.powerReadiness(characterId, aim);
    if (readiness === "cooling") return refuse("cooling_down", `${power.name} is not ready yet.`);
    if (readiness === "out_of_range") return refuse("out_of_range", `That is too far from ${name}.`);
    if (readiness === "no_target") return refuse("no_target", "No wall has fallen there.");
    return { price: 0, characterId, aim, rangeMeters: power.ability.radiusMeters };
  },
  apply: (session, { characterId, aim }) => session.battle?.usePower(characterId, aim),
});

function findStanding(game: GameState, id: string): HeroWithKind | Refusal {
  const hero = findUnlockedHero(game, id);
  if (isRefusal(hero) || !game.isDowned(hero)) return hero;
  return refuse("character_downed", `${hero.kind.name} is down, and must be revived first.`);
}
