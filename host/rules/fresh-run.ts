import type { HeroKind } from "../../content/schemas/characters.ts";
import { CENTER } from "../map/dimensions.ts";
import type { Hero } from "../state/run.ts";

/** A hero as a run begins. */
export function freshHero({ id, unlockPrice, post }: HeroKind): Hero {
  return {
    id,
    unlocked: !unlockPrice,
    downed: false,
    post: { x: CENTER.x + post.x, y: CENTER.y + post.y },
    levels: {},
  };
}
