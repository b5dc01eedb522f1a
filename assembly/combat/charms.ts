// A goblin's charms divide its hit points evenly, with one at the top of each share. Only a hero's power wounds it
// past one, and each use of a power breaks one in the whole horde at most. Its hit points say which are left.
import { Cause } from "../abi";
import { clamp, divideUp, mulDiv } from "../arithmetic";
import { Archetype } from "../horde/archetypes";
import { heroes } from "../village/heroes";

/** Whether it stands at a charm, where only a power can hurt it. It must have been born with some. */
export function charmHolds(archetype: Archetype, hp: i32): bool {
  return hp == charmAt(archetype, charmsLeft(archetype, hp));
}

/** As much of a blow as its charms let through, which may be none. */
export function passCharms(archetype: Archetype, hp: i32, blow: i32, defender: i32, cause: Cause): i32 {
  const left = charmsLeft(archetype, hp);
  const toNext = hp - charmAt(archetype, left);
  if (blow <= toNext) return blow;
  if (left == 0 || cause != Cause.Power || heroes.powerBrokeCharm[defender] == 1) return toNext;
  heroes.powerBrokeCharm[defender] = 1;
  return clamp(hp - charmAt(archetype, left - 1), 1, blow);
}

/** The most that it can be healed to, since nothing mends a charm or lifts it off one that holds. */
export function healableHp(archetype: Archetype, hp: i32): i32 {
  if (archetype.charms == 0) return archetype.maxHp;
  return charmHolds(archetype, hp) ? hp : charmAt(archetype, charmsLeft(archetype, hp) + 1) - 1;
}

function charmsLeft(archetype: Archetype, hp: i32): i32 {
  return mulDiv(hp, archetype.charms, archetype.maxHp);
}

/** The fewest hit points with which it has this many left. */
function charmAt(archetype: Archetype, left: i32): i32 {
  return divideUp(archetype.maxHp * left, archetype.charms);
}
