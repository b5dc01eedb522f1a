import type { CharacterKind } from "../../content/schemas/characters.ts";
import { CENTER } from "../map/geometry.ts";
import type { Character } from "../run/run.ts";

/** A character as a run begins. */
export function recruit({ id, unlockPrice, post }: CharacterKind): Character {
  return {
    id,
    unlocked: !unlockPrice,
    downed: false,
    post: { x: CENTER.x + post.x, y: CENTER.y + post.y },
    levels: {},
  };
}
