import { revivePrice } from "../../content/compile.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import type { Power } from "../../content/schemas/abilities.ts";
import { type Track, TRACKS } from "../../content/schemas/characters.ts";
import { offeredAction } from "../commands/check-command.ts";
import { reviveHero, unlockHero, upgradeHero } from "../commands/hero-purchases.ts";
import { memoFor } from "../common/memo.ts";
import { amountPerSecond, toTenths } from "../common/rounding.ts";
import { type CharacterRoot, TICKS_PER_SECOND } from "../engine/index.ts";
import { abilityReachMeters } from "../rules/bonuses.ts";
import { heroStats } from "../rules/hero-lookup.ts";
import { contentInForce } from "../rules/modifiers.ts";
import type { GameState } from "../session/game-state.ts";
import type { Hero, RunContext } from "../state/run.ts";
import type { CharacterView, TrackView } from "./hero-types.ts";

/** The core rounds positions to less than this. */
const ARRIVED_METERS = 0.01;

const PRIORITY_WORDS = ["Nearest first", "Sappers first", "Most dangerous first"];

export function heroView(game: GameState, hero: Hero, tracks: TrackView[]): CharacterView {
  const { id: characterId, unlocked, post } = hero;
  const kind = byId(game.content.characters.roster, characterId);
  const { maxHp, attack, special, power } = memoFor(hero)("stats", [contentInForce(game)], () =>
    heroStats(game, hero),
  );
  const { x, y, hp, activity, specialReadyInTicks } = readingOf(game, hero, maxHp);
  return {
    characterId,
    name: kind.name,
    description: kind.description,
    look: kind.look,
    unlocked,
    downed: hp <= 0,
    x,
    y,
    hp: Math.ceil(hp),
    maxHp,
    activity,
    post: { ...post },
    destination: hp > 0 && Math.abs(x - post.x) + Math.abs(y - post.y) > ARRIVED_METERS ? { ...post } : null,
    rangeMeters: toTenths(abilityReachMeters(attack)),
    damagePerSecond: amountPerSecond(attack, attack.damage),
    special: {
      name: kind.special.name,
      description: kind.special.description,
      radiusMeters: special.radiusMeters ?? 0,
      cooldownTicks: special.cooldownTicks,
      readyInTicks: specialReadyInTicks,
    },
    power: powerView(game, hero, power),
    unlock: unlocked ? null : offeredAction(game, unlockHero, { characterId }, "Recruit"),
    revive: hp > 0 ? null : offeredAction(game, reviveHero, { characterId }, "Revive"),
    tracks,
  };
}

function powerView(
  { content, battle }: GameState,
  { id, unlocked }: Hero,
  power?: Power,
): CharacterView["power"] {
  const kind = byId(content.characters.roster, id).power;
  if (!kind || !power) return null;
  return {
    name: kind.name,
    description: kind.description,
    shape: power.line ? "line" : "circle",
    rangeMeters: power.rangeMeters ? toTenths(power.rangeMeters) : null,
    radiusMeters: power.radiusMeters,
    cooldownTicks: power.cooldownTicks,
    readyInTicks: battle && unlocked ? battle.powerReadyInTicks(id) : 0,
  };
}

function readingOf(
  { battle, walks }: GameState,
  { id, unlocked, downed, post }: Hero,
  maxHp: number,
): CharacterRoot {
  if (battle && unlocked) return battle.hero(id);
  if (downed) return { ...post, hp: 0, activity: "downed", specialReadyInTicks: 0 };
  const underWay = unlocked ? walks.positions.get(id) : undefined;
  return {
    ...(underWay ?? post),
    hp: maxHp,
    activity: underWay ? "walking" : "idle",
    specialReadyInTicks: 0,
  };
}

export function trackViews(game: GameState, hero: Hero): TrackView[] {
  if (!hero.unlocked) return [];
  return TRACKS.map((track) => {
    const { name, description, prices } = game.content.characters.tracks[track];
    const level = hero.levels[track] ?? 0;
    const trained = { ...hero, levels: { ...hero.levels, [track]: level + 1 } };
    return {
      track,
      name,
      description,
      level,
      maxLevel: prices.length,
      now: valueInWords(game, hero, track),
      next: level < prices.length ? valueInWords(game, trained, track) : null,
      action: offeredAction(game, upgradeHero, { characterId: hero.id, track }, "Train"),
    };
  });
}

function valueInWords(context: RunContext, hero: Hero, track: Track): string {
  const { content } = context;
  const { id, levels } = hero;
  const { maxHp, attack, special, metersPerSecond, armorPercent } = heroStats(context, hero);
  const words: Record<Track, string> = {
    maxHp: `${maxHp} HP`,
    damage: `${toTenths(attack.damage ?? 0)} a hit`,
    cadence: `every ${attack.cooldownTicks / TICKS_PER_SECOND} s`,
    range: `${toTenths(abilityReachMeters(attack))} m`,
    moveSpeed: `${toTenths(metersPerSecond)} m/s`,
    armor: `${armorPercent}%`,
    targetPriority: entryAt(PRIORITY_WORDS, levels.targetPriority ?? 0),
    specialCooldown: `every ${toTenths(special.cooldownTicks / TICKS_PER_SECOND)} s`,
    reviveCost: `${revivePrice(content, byId(content.characters.roster, id), levels)} energy`,
  };
  return words[track];
}
