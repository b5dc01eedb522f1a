import { compileHero, type HeroStats } from "../../content/compile.ts";
import { byId } from "../../content/lookup.ts";
import type { HeroKind } from "../../content/schemas/characters.ts";
import { quote } from "../../content/validation.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import type { Hero, RunContext } from "../state/run.ts";
import { contentInForce } from "./modifiers.ts";

/** A hero with what the content says of it. */
export interface HeroWithKind extends Hero {
  kind: HeroKind;
}

export const heroIdSchema = idSchema.describe("From `characters`.");

export function heroStats(context: RunContext, { id, levels }: Hero): HeroStats {
  const content = contentInForce(context);
  return compileHero(content, byId(content.characters.roster, id), levels);
}

export function findHero({ content, run }: RunContext, id: string): HeroWithKind | Refusal {
  const hero = run.roster.find((it) => it.id === id);
  if (!hero) return refuse("unknown_id", `There is no character ${quote(id)}.`);
  return { ...hero, kind: byId(content.characters.roster, id) };
}

export function findUnlockedHero(context: RunContext, id: string): HeroWithKind | Refusal {
  const hero = findHero(context, id);
  if (isRefusal(hero) || hero.unlocked) return hero;
  return refuse("character_locked", `${hero.kind.name} has not joined you yet.`);
}
