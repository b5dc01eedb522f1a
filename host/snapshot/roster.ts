import { revivePrice } from "../../content/compile.ts";
import { at, byId } from "../../content/files.ts";
import { type Track, TRACKS } from "../../content/schemas/characters.ts";
import { type CharacterRoot, TICKS_PER_SECOND } from "../engine/index.ts";
import { statsOf } from "../roster/member.ts";
import { reviveCharacter, unlockCharacter, upgradeCharacter } from "../roster/training.ts";
import { actionFor } from "../router/appraisal.ts";
import type { Character, Realm } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { reachMeters } from "../village/bonuses.ts";
import { perSecond, tenths } from "./figures.ts";
import type { CharacterView, TrackView } from "./roster-shape.ts";

/** The core rounds positions to less than this. */
const ARRIVED_METERS = 0.01;

const PRIORITY_WORDS = ["Nearest first", "Sappers first", "Most dangerous first"];

export function characterView(session: Session, character: Character, tracks: TrackView[]): CharacterView {
  const { id: characterId, unlocked, post } = character;
  const kind = byId(session.content.characters.roster, characterId);
  const { maxHp, attack, special } = statsOf(session.realm, character);
  const { x, y, hp, activity, specialReadyInTicks } = readingOf(session, character, maxHp);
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
    rangeMeters: tenths(reachMeters(attack)),
    damagePerSecond: perSecond(attack, attack.damage),
    special: {
      name: kind.special.name,
      description: kind.special.description,
      radiusMeters: special.radiusMeters ?? 0,
      cooldownTicks: special.cooldownTicks,
      readyInTicks: specialReadyInTicks,
    },
    unlock: unlocked ? null : actionFor(session, unlockCharacter, { characterId }, "Recruit"),
    revive: hp > 0 ? null : actionFor(session, reviveCharacter, { characterId }, "Revive"),
    tracks,
  };
}

function readingOf(
  { combat, walks }: Session,
  { id, unlocked, downed, post }: Character,
  maxHp: number,
): CharacterRoot {
  if (combat && unlocked) return combat.hero(id);
  if (downed) return { ...post, hp: 0, activity: "downed", specialReadyInTicks: 0 };
  const underWay = unlocked ? walks.positions.get(id) : undefined;
  return {
    ...(underWay ?? post),
    hp: maxHp,
    activity: underWay ? "walking" : "idle",
    specialReadyInTicks: 0,
  };
}

export function trackViews(session: Session, character: Character): TrackView[] {
  if (!character.unlocked) return [];
  return TRACKS.map((track) => {
    const { name, description, prices } = session.content.characters.tracks[track];
    const level = character.levels[track] ?? 0;
    const trained = { ...character, levels: { ...character.levels, [track]: level + 1 } };
    return {
      track,
      name,
      description,
      level,
      maxLevel: prices.length,
      now: valueInWords(session.realm, character, track),
      next: level < prices.length ? valueInWords(session.realm, trained, track) : null,
      action: actionFor(session, upgradeCharacter, { characterId: character.id, track }, "Train"),
    };
  });
}

function valueInWords(realm: Realm, character: Character, track: Track): string {
  const { content } = realm;
  const { id, levels } = character;
  const { maxHp, attack, special, metersPerSecond, armorPercent } = statsOf(realm, character);
  const words: Record<Track, string> = {
    maxHp: `${maxHp} HP`,
    damage: `${tenths(attack.damage ?? 0)} a hit`,
    cadence: `every ${attack.cooldownTicks / TICKS_PER_SECOND} s`,
    range: `${tenths(reachMeters(attack))} m`,
    moveSpeed: `${tenths(metersPerSecond)} m/s`,
    armor: `${armorPercent}%`,
    targetPriority: at(PRIORITY_WORDS, levels.targetPriority ?? 0),
    specialCooldown: `every ${tenths(special.cooldownTicks / TICKS_PER_SECOND)} s`,
    reviveCost: `${revivePrice(content, byId(content.characters.roster, id), levels)} energy`,
  };
  return words[track];
}
