// Keeps every policy's field up to date. Building makes them stale, and they are solved whole when next
// needed. Battle makes routes cheaper, so they are repaired outward from the damage, by counted work each tick.
import { divideUp } from "../arithmetic";
import { clock } from "../clock";
import { Ints, ints } from "../platform";
import { grid, nodeUnder } from "../world/grid";
import { Field } from "./field";
import { goals, leadsTo } from "./goals";
import { settled } from "./search";

/** A breach is followed within this many ticks, even if it changes every node. Mere damage may wait longer. */
const BREACH_TICKS = 10;
const DAMAGE_TICKS = 200;
/** Damage is gathered for this long, so that one repair serves many blows. */
const ROUND_TICKS = 8;

class Routing {
  fields: Field[] = [];
  defined: i32 = 0;
  /** Every field's flow words, one field after another, so that a body finds its own by arithmetic. */
  flows: Ints = ints(0);
  stale: bool = true;
}

export const routing = new Routing();

export function createFields(maxPolicies: i32): void {
  settled.nodes = ints(grid.nodeCount);
  routing.flows = ints(maxPolicies * grid.nodeCount);
  for (let policy = 0; policy < maxPolicies; policy++) {
    routing.fields.push(new Field(routing.flows, policy));
  }
}

export function clearFields(): void {
  routing.defined = 0;
  goals.end = 0;
  routing.stale = true;
}

export function addField(breakCost: i32, seeks: i32, seekCost: i32): i32 {
  const field = routing.fields[routing.defined];
  field.search.breakCost = breakCost;
  field.seeks = seeks;
  field.seekCost = seekCost;
  routing.stale = true;
  return routing.defined++;
}

/** Call when a structure's priced hit points have fallen. */
export function repriceStructure(structure: i32): void {
  for (let policy = 0; policy < routing.defined; policy++) routing.fields[policy].reprice(structure);
}

export function placeGoal(goal: i32, x: i32, y: i32): void {
  // Asking the way solves stale fields too, and what follows must not depend on whether anyone asked.
  solveStaleFields();
  const leavesNode = nodeUnder(x, y) != nodeUnder(goals.x[goal], goals.y[goal]);
  goals.x[goal] = x;
  goals.y[goal] = y;
  for (let policy = 0; leavesNode && policy < routing.defined; policy++)
    if (leadsTo(policy, goal)) routing.fields[policy].goalsMoved = true;
}

export function solveStaleFields(): void {
  if (!routing.stale) return;
  routing.stale = false;
  for (let policy = 0; policy < routing.defined; policy++) routing.fields[policy].solve();
}

export function isRoundOfRepairs(): bool {
  return clock.tick % ROUND_TICKS == 0;
}

export function repairFields(): void {
  if (routing.stale) return;
  for (let policy = 0; policy < routing.defined; policy++) {
    const field = routing.fields[policy];
    if (field.breached && isRoundOfRepairs()) field.urgent = true;
    if (field.urgent) field.work(divideUp(field.extent, BREACH_TICKS));
    else if (isRoundOfRepairs()) field.work(divideUp(field.extent * ROUND_TICKS, DAMAGE_TICKS));
    field.followGoals();
  }
}
