/** The goblins that are followed one by one: bosses, and the chiefs who lead under them. */
import { entryAt } from "../../content/lookup.ts";
import { toTenths } from "../common/rounding.ts";
import type { GoblinState } from "../engine/result-types.ts";
import { hitPoints } from "../engine/units.ts";
import { CENTER } from "../map/dimensions.ts";
import { contentInForce } from "../rules/modifiers.ts";
import type { GameState } from "../session/game-state.ts";

/** `id` is its body's, and `archetype` its place in `goblinTemplates`. */
export interface LeaderView extends GoblinState {
  maxHp: number;
}

export interface BossView extends LeaderView {
  /** In `goblinTemplates`. */
  templateId: string;
  name: string;
  /** It says what its rule is. */
  description: string;
  /** Null for one that wears none. */
  charms: CharmsView | null;
}

export interface CharmsView {
  count: number;
  left: number;
  /** Whether it stands at one, so that only a hero's power can hurt it. */
  holding: boolean;
}

/** Finding them looks through the horde, so it is done this often at most. */
export const BOSS_READING_TICKS = 5;
export const MAX_CHIEFS = 48;

const squaredGap = ({ x, y }: GoblinState): number =>
  (x - CENTER.x) * (x - CENTER.x) + (y - CENTER.y) * (y - CENTER.y);

/** As the core reads them from its hit points, in the core's whole units. */
function charmsView(count: number, hp: number, maxHp: number): CharmsView {
  const leftAt = (units: number): number => Math.floor((units * count) / hitPoints(maxHp));
  const left = leftAt(hitPoints(hp));
  return { count, left, holding: leftAt(hitPoints(hp) - 1) < left };
}

/** Those that are alive on the field: one boss of each kind, and the chiefs nearest the Endgate. */
export function leaderViews(game: GameState): { bosses: BossView[]; chiefs: LeaderView[] } {
  const { battle } = game;
  const { templates } = contentInForce(game).goblins;
  const inWave = templates.flatMap(({ id, boss, leader }, archetype) =>
    (boss || leader) && battle?.wave.mix.some(({ templateId }) => templateId === id) ? archetype : [],
  );
  const found = battle?.findGoblins(inWave) ?? [];
  const viewOf = (goblin: GoblinState): LeaderView => ({
    ...goblin,
    x: toTenths(goblin.x),
    y: toTenths(goblin.y),
    hp: Math.ceil(goblin.hp),
    maxHp: Math.ceil(entryAt(templates, goblin.archetype).hp),
  });
  return {
    bosses: templates.flatMap(({ id, name, description, boss, hp, charms }, archetype) => {
      const goblin = boss && found.find((it) => it.archetype === archetype);
      if (!goblin) return [];
      const worn = charms ? charmsView(charms, goblin.hp, hp) : null;
      return { templateId: id, name, description, charms: worn, ...viewOf(goblin) };
    }),
    chiefs: found
      .filter(({ archetype }) => !entryAt(templates, archetype).boss)
      .sort((a, b) => squaredGap(a) - squaredGap(b) || a.id - b.id)
      .slice(0, MAX_CHIEFS)
      .map(viewOf),
  };
}
