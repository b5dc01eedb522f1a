// Heroes' powers, which the caller aims. What they build goes up between ticks, when no body has a step under way.
import { Cause, Effect, EventKind, Limit, NONE, Role } from "../abi";
import { percentOf, squared } from "../arithmetic";
import { clock } from "../clock";
import { evacuation } from "../horde/evacuate-cells";
import { sortHorde } from "../horde/sorting";
import { max } from "../platform";
import { routing } from "../routing/fields";
import { forgetPaths, heroes } from "../village/heroes";
import { afterStructureDamage, wallUnderTowerOrSelf, rebuildWall } from "../village/structures";
import { trapAt } from "../village/traps";
import { barrierOf, defenders, footprintLeft, footprintTop, initDefender } from "../world/defenders";
import { isStanding, isWallOrGate, setFootprint } from "../world/defenders";
import { firstWindowColumn, firstWindowRow, lastWindowColumn, lastWindowRow, middleX } from "../world/grid";
import { middleY, nodeAt, nodeUnder } from "../world/grid";
import { BLOCKED, isSolid, land, updateLinksAround } from "../world/passability";
import { Ability, abilities } from "./abilities";
import { deliverImpact, gatherImpact } from "./impact-delivery";
import { emit } from "./display-events";
import { impact } from "./impact";

export function usePower(hero: i32, x: i32, y: i32): void {
  const power = abilities.all[heroes.power[hero]];
  heroes.powerReadyAt[hero] = clock.tick + power.cooldownTicks;
  heroes.powerBrokeCharm[hero] = 0;
  impact.begin(power, hero, Cause.Power, defenders.x[hero], defenders.y[hero]);
  impact.aimAt(x, y);
  impact.emit(EventKind.Power);
  sortHorde();
  if (power.has(Effect.Raise)) raiseWalls(hero, power, x, y);
  if (power.has(Effect.Barrier)) raiseBarrier(hero, power, x, y);
  gatherImpact(NONE);
  deliverImpact();
  sortHorde();
}

/** Whether raising walls is all that the power does, and there is none to raise. */
export function powerWouldBeWasted(power: Ability, x: i32, y: i32): bool {
  for (let effect = 0; effect < Effect.Count; effect++)
    if (power.has(effect) != (effect == Effect.Raise)) return false;
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++)
    if (canRaise(id, x, y, power.radius)) return false;
  return true;
}

export function expireBarriers(): void {
  for (let hero = 0; hero < defenders.heroCount; hero++)
    if (clock.tick >= defenders.readyAt[barrierOf(hero)]) dropBarrier(barrierOf(hero));
}

function raiseWalls(hero: i32, power: Ability, x: i32, y: i32): void {
  evacuation.begin(x, y, power.radius);
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++) {
    const free = canRaise(id, x, y, power.radius) && wallUnderTowerOrSelf(id) == NONE;
    if (free) evacuation.mark(footprintLeft(id), footprintTop(id));
  }
  evacuation.run();
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++) {
    if (!canRaise(id, x, y, power.radius)) continue;
    if (wallUnderTowerOrSelf(id) == NONE && !evacuation.isCleared(footprintLeft(id), footprintTop(id)))
      continue;
    const hp = max(percentOf(defenders.maxHp[id], power.effects[Effect.Raise]), 1);
    rebuildWall(id, hp);
    emit(
      EventKind.Heal,
      id,
      NONE,
      defenders.x[hero],
      defenders.y[hero],
      defenders.x[id],
      defenders.y[id],
      0,
      hp,
    );
  }
  forgetPaths();
}

/** A fallen one-cell wall or gate in the circle, on a cell that holds at most the tower that the wall carried. */
function canRaise(id: i32, x: i32, y: i32, radius: i32): bool {
  if (isStanding(id) || !isWallOrGate(id) || defenders.width[id] * defenders.height[id] != 1) return false;
  if (squared(defenders.x[id] - x, defenders.y[id] - y) > squared(radius, 0)) return false;
  const cell = nodeUnder(defenders.x[id], defenders.y[id]);
  const occupant = land.occupant[cell];
  if (land.ground[cell] == BLOCKED || trapAt(cell) != NONE) return false;
  if (defenders.role[id] == Role.Gate) return occupant == NONE;
  for (let hero = 0; hero < defenders.heroCount; hero++)
    if (nodeUnder(defenders.x[hero], defenders.y[hero]) == cell) return false;
  return occupant == NONE || defenders.role[occupant] == Role.Tower;
}

/** It is one gate, so that heroes pass it, over the free cells of the circle. Its `readyAt` is when it ends. */
function raiseBarrier(hero: i32, power: Ability, x: i32, y: i32): void {
  const id = barrierOf(hero);
  dropBarrier(id);
  const left = firstWindowColumn(x - power.radius);
  const top = firstWindowRow(y - power.radius);
  const width = lastWindowColumn(x + power.radius) + 1 - left;
  const height = lastWindowRow(y + power.radius) + 1 - top;
  if (width <= 0 || height <= 0) return;

  evacuation.begin(x, y, power.radius);
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) {
      const cell = nodeAt(column, row);
      const inside = squared(middleX(cell) - x, middleY(cell) - y) <= squared(power.radius, 0);
      if (inside && !isSolid(cell)) evacuation.mark(column, row);
    }
  }
  evacuation.run();

  const hp = power.effects[Effect.Barrier];
  initDefender(id, Role.Gate, 0, 0, hp, hp, NONE);
  setFootprint(id, left, top, width, height);
  defenders.readyAt[id] = clock.tick + power.delayTicks + power.lingerTicks;
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++)
      if (evacuation.isCleared(column, row)) land.occupant[nodeAt(column, row)] = id;
  }
  updateLinksAround(left, top, width, height);
  routing.stale = true;
}

function dropBarrier(id: i32): void {
  if (!isStanding(id)) return;
  defenders.hp[id] = 0;
  afterStructureDamage(id);
}
