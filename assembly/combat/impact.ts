import { Cause, Effect, EventKind, NONE } from "../abi";
import { clamp, lengthOf, mulDiv, squared } from "../arithmetic";
import { Ability } from "./abilities";
import { emit } from "./display-events";

/** One use of an ability: who is credited with it, where it comes from and where it lands. @scratch */
export class Impact {
  ability: Ability = new Ability();
  defender: i32 = NONE;
  cause: Cause = Cause.Weapon;
  /** The goblin whose ability it is, or `NONE`. */
  archetype: i32 = NONE;
  fromX: i32 = 0;
  fromY: i32 = 0;
  x: i32 = 0;
  y: i32 = 0;

  /** It lands where it comes from until `aimAt`. */
  begin(ability: Ability, defender: i32, cause: Cause, x: i32, y: i32): void {
    this.ability = ability;
    this.defender = defender;
    this.cause = cause;
    this.archetype = NONE;
    this.fromX = x;
    this.fromY = y;
    this.x = x;
    this.y = y;
  }

  /** A line runs through the position, to the end of its range. */
  aimAt(x: i32, y: i32): void {
    const distance = lengthOf(x - this.fromX, y - this.fromY);
    const extended = this.ability.line && distance > 0;
    this.x = extended ? this.fromX + mulDiv(x - this.fromX, this.ability.range, distance) : x;
    this.y = extended ? this.fromY + mulDiv(y - this.fromY, this.ability.range, distance) : y;
  }

  /** Whether a position is within this distance of where it lands. */
  isWithin(x: i32, y: i32, distance: i32): bool {
    const length = this.ability.line ? lengthOf(this.x - this.fromX, this.y - this.fromY) : 0;
    if (length == 0) return squared(x - this.x, y - this.y) <= squared(distance, 0);
    const spanX = this.x - this.fromX;
    const spanY = this.y - this.fromY;
    return squaredToSegment(x - this.fromX, y - this.fromY, spanX, spanY, length) <= squared(distance, 0);
  }

  emit(kind: EventKind): void {
    const radius = this.ability.radius;
    const damage = this.ability.effects[Effect.Damage];
    emit(kind, this.defender, this.archetype, this.fromX, this.fromY, this.x, this.y, radius, damage);
  }
}

/** As `squared`, from a position to the segment that runs from 0, 0 along a span of this length. */
export function squaredToSegment(x: i32, y: i32, spanX: i32, spanY: i32, length: i32): i32 {
  const along = clamp(mulDiv(x, spanX, length) + mulDiv(y, spanY, length), 0, length);
  return squared(x - mulDiv(spanX, along, length), y - mulDiv(spanY, along, length));
}

/** The one being delivered. */
export const impact = new Impact();
/** One that it sets off, on its way to the areas. */
export const nextImpact = new Impact();
