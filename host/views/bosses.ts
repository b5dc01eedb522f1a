import { toTenths } from "../common/rounding.ts";
import type { Point } from "../engine/specs.ts";
import { contentInForce } from "../rules/modifiers.ts";
import type { GameState } from "../session/game-state.ts";

export interface BossView extends Point {
  /** In `goblinTemplates`. */
  templateId: string;
  name: string;
  /** It says what its rule is. */
  description: string;
  hp: number;
  maxHp: number;
}

/** Finding one looks through the horde, so it is done this often at most. */
export const BOSS_READING_TICKS = 5;

/** Those that are alive on the field. */
export function bossViews(game: GameState): BossView[] {
  const { battle } = game;
  return contentInForce(game).goblins.templates.flatMap(({ id, name, description, hp, boss }, archetype) => {
    const found =
      boss && battle?.wave.mix.some(({ templateId }) => templateId === id) && battle.findGoblin(archetype);
    if (!found) return [];
    const [x, y] = [toTenths(found.x), toTenths(found.y)];
    return { templateId: id, name, description, x, y, hp: Math.ceil(found.hp), maxHp: Math.ceil(hp) };
  });
}
