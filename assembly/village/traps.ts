// Traps are defenders with no hit points: they block nothing and take no damage, but kills are credited to them.
// The ability in the defenders' table is the one that a step triggers.
import { NONE, Role, UNLIMITED } from "../abi";
import { Ints, ints, max } from "../platform";
import { defenders, initDefender } from "../world/defenders";
import { grid, isCell, middleX, middleY, nodeUnder } from "../world/grid";
import { releaseStructureId, removeFromIdList, takeStructureId } from "./structures";

class Traps {
  all: Ints = ints(0);
  count: i32 = 0;
  /** The trap on each cell of the window. */
  byCell: Ints = ints(0);

  /** By defender id. */
  charges: Ints = ints(0);
  /** A bit for each kind of damage that sets it off, the ability that it then uses, and the charges that this takes. */
  setOffBy: Ints = ints(0);
  setOffAbility: Ints = ints(0);
  setOffCharges: Ints = ints(0);
  setOffReadyAt: Ints = ints(0);
}

export const traps = new Traps();

export function createTraps(): void {
  traps.all = ints(defenders.capacity);
  traps.byCell = ints(grid.cellCount);
  traps.charges = ints(defenders.capacity);
  traps.setOffBy = ints(defenders.capacity);
  traps.setOffAbility = ints(defenders.capacity);
  traps.setOffCharges = ints(defenders.capacity);
  traps.setOffReadyAt = ints(defenders.capacity);
  traps.byCell.fill(NONE);
}

export function clearTraps(): void {
  while (traps.count > 0) traps.byCell[cellOfTrap(traps.all[--traps.count])] = NONE;
}

/** The cell must be in the window, and have no trap. */
export function createTrap(cell: i32, charges: i32, onStep: i32): i32 {
  const id = takeStructureId();
  initDefender(id, Role.Trap, middleX(cell), middleY(cell), 0, 0, onStep);
  traps.all[traps.count++] = id;
  traps.byCell[cell] = id;
  traps.charges[id] = charges;
  traps.setOffReadyAt[id] = 0;
  return id;
}

export function deleteTrap(id: i32): void {
  traps.byCell[cellOfTrap(id)] = NONE;
  traps.count = removeFromIdList(traps.all, traps.count, id);
  releaseStructureId(id);
}

export function trapAt(node: i32): i32 {
  return isCell(node) ? traps.byCell[node] : NONE;
}

export function spendCharges(id: i32, charges: i32): void {
  if (traps.charges[id] != UNLIMITED) traps.charges[id] = max(traps.charges[id] - charges, 0);
}

function cellOfTrap(id: i32): i32 {
  return nodeUnder(defenders.x[id], defenders.y[id]);
}
