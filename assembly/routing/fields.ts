// Keeps every policy's field up to date. Building makes them stale, and they are solved whole when next
// needed. Battle only makes routes cheaper, so they are repaired outward from the damage, a counted amount
// of work each tick.
import { Limit, NONE, Role } from "../abi";
import { divideUp } from "../arithmetic";
import { clock } from "../clock";
import { Ints, ints, max } from "../platform";
import { defenders, footprintLeft, footprintTop, hasRole, isStanding } from "../village/defenders";
import { grid, nodeAt } from "../world/grid";
import { Field, Upkeep } from "./field";
import { Routes, Search } from "./search";

/** A breach reaches every field within this many ticks, even if it changes every node. */
const REROUTE_TICKS = 10;
/** Mere damage is looked at this often, and repaired this much more slowly. */
const REPRICE_PERIOD_TICKS = 40;
const REPRICE_SLOWNESS = 16;

class Routing {
  fields: Field[] = [];
  defined: i32 = 0;
  /** Every field's flow words, one field after another, so that a body finds its own by arithmetic. */
  flows: Ints = ints(0);
  search: Search = new Search(new Routes(0));
  stale: bool = true;
  /** Counts changes to structures' prices. */
  revision: i32 = 0;
  /** The field that the search is working on, or last worked on. */
  turn: i32 = 0;
  urgent: bool = false;
  repricingDue: i32 = 0;
}

export const routing = new Routing();

export function createFields(maxPolicies: i32): void {
  routing.flows = ints(maxPolicies * grid.nodeCount);
  for (let policy = 0; policy < maxPolicies; policy++) {
    routing.fields.push(new Field(routing.flows, policy * grid.nodeCount));
  }
  if (maxPolicies > 0) routing.search = new Search(routing.fields[0].routes);
}

export function clearFields(): void {
  routing.defined = 0;
  routing.revision = 0;
  routing.stale = true;
}

export function addField(breakCost: i32, seeks: i32, seekCost: i32): i32 {
  const field = routing.fields[routing.defined];
  field.routes.breakCost = breakCost;
  field.seeks = seeks;
  field.seekCost = seekCost;
  field.followers = 0;
  routing.stale = true;
  return routing.defined++;
}

/** Call when a structure's priced hit points have fallen. */
export function noteCheaper(structure: i32): void {
  defenders.repricedAt[structure] = ++routing.revision;
  const fallen = !isStanding(structure);
  for (let policy = 0; policy < routing.defined; policy++) {
    const field = routing.fields[policy];
    const afterFall = hasRole(structure, field.seeks) ? Upkeep.Orphaned : Upkeep.Opened;
    field.upkeep = max(field.upkeep, fallen ? afterFall : Upkeep.Repriced);
  }
  if (fallen) routing.urgent = true;
}

export function solveStaleFields(): void {
  if (!routing.stale) return;
  routing.stale = false;
  for (let policy = 0; policy < routing.defined; policy++) {
    routing.fields[policy].erase();
    routing.fields[policy].upkeep = Upkeep.Orphaned;
    beginSearch(policy);
    while (!routing.search.isDone()) advanceSearch();
  }
  routing.urgent = false;
  routing.repricingDue = 0;
}

export function updateFields(): void {
  solveStaleFields();
  if (clock.tick % REPRICE_PERIOD_TICKS == 0) routing.repricingDue = routing.defined;
  // One field more than there are: a breach may have to wait for the search that is under way.
  const fullEffort = divideUp((routing.defined + 1) * grid.nodeCount, REROUTE_TICKS);
  let nodesLeft = routing.urgent ? fullEffort : divideUp(fullEffort, REPRICE_SLOWNESS);
  while (nodesLeft > 0) {
    if (routing.search.isDone()) {
      const policy = nextToRepair();
      if (policy == NONE) return;
      beginSearch(policy);
    } else {
      nodesLeft -= advanceSearch();
    }
  }
}

/** Fields take turns, those with a new opening first. */
function nextToRepair(): i32 {
  const opened = nextInNeed(Upkeep.Opened);
  routing.urgent = opened != NONE;
  if (routing.urgent || routing.repricingDue == 0) return opened;
  const repriced = nextInNeed(Upkeep.Repriced);
  routing.repricingDue = repriced == NONE ? 0 : routing.repricingDue - 1;
  return repriced;
}

function nextInNeed(upkeep: Upkeep): i32 {
  for (let offset = 1; offset <= routing.defined; offset++) {
    const policy = (routing.turn + offset) % routing.defined;
    const field = routing.fields[policy];
    if (field.followers > 0 && field.upkeep >= upkeep) return policy;
  }
  return NONE;
}

function beginSearch(policy: i32): void {
  const field = routing.fields[policy];
  const search = routing.search;
  const afresh = field.upkeep == Upkeep.Orphaned;
  routing.turn = policy;
  search.routes = field.routes;
  if (afresh) search.restart();
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++) {
    if (afresh) addGoals(field, id);
    else if (defenders.repricedAt[id] > field.solvedAt) revisitAround(id);
  }
  field.upkeep = Upkeep.Current;
  field.solvedAt = routing.revision;
}

function addGoals(field: Field, structure: i32): void {
  const isObjective = defenders.role[structure] == Role.Objective;
  if (!isObjective && !(isStanding(structure) && hasRole(structure, field.seeks))) return;
  const left = footprintLeft(structure);
  const top = footprintTop(structure);
  for (let y = top; y < top + defenders.height[structure]; y++) {
    for (let x = left; x < left + defenders.width[structure]; x++) {
      routing.search.addGoal(nodeAt(x, y), isObjective ? field.seekCost : 0);
    }
  }
}

/** The ring around the footprint too, since a fall opens diagonals that pass its corners. */
function revisitAround(structure: i32): void {
  const left = footprintLeft(structure);
  const top = footprintTop(structure);
  for (let y = top - 1; y <= top + defenders.height[structure]; y++) {
    for (let x = left - 1; x <= left + defenders.width[structure]; x++) routing.search.revisit(nodeAt(x, y));
  }
}

function advanceSearch(): i32 {
  const field = routing.fields[routing.turn];
  const settled = routing.search.frontier.taken;
  const count = routing.search.advance();
  for (let index = 0; index < count; index++) field.chart(settled[index]);
  return count;
}
