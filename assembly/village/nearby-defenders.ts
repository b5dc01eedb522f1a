import { NONE } from "../abi";
import { squared } from "../arithmetic";
import { Bytes, Ints, bytes, ints } from "../platform";
import { defenders, isStanding } from "../world/defenders";
import { firstWindowColumn, firstWindowRow, lastWindowColumn, lastWindowRow, middleX } from "../world/grid";
import { middleY, nodeAt } from "../world/grid";
import { land } from "../world/passability";

/** The standing defenders within a circle. A structure is within it if the centre of any of its cells is. */
export class DefenderList {
  ids: Ints = ints(0);
  count: i32 = 0;
  private listed: Bytes = bytes(0);

  create(): void {
    this.ids = ints(defenders.role.length);
    this.listed = bytes(defenders.role.length);
  }

  /** Starts a new list, with one defender or with `NONE`. */
  begin(id: i32): void {
    while (this.count > 0) this.listed[this.ids[--this.count]] = 0;
    this.add(id);
  }

  addHeroes(x: i32, y: i32, radius: i32): void {
    for (let hero = 0; hero < defenders.heroCount; hero++) {
      const inside = squared(defenders.x[hero] - x, defenders.y[hero] - y) <= squared(radius, 0);
      if (inside && isStanding(hero)) this.add(hero);
    }
  }

  /** A tower on a wall is listed only if `shielded` ones are wanted. */
  addStructures(x: i32, y: i32, radius: i32, shielded: bool): void {
    const left = firstWindowColumn(x - radius);
    const right = lastWindowColumn(x + radius);
    const bottom = lastWindowRow(y + radius);
    for (let row = firstWindowRow(y - radius); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const node = nodeAt(column, row);
        const occupant = land.occupant[node];
        if (occupant == NONE || squared(middleX(node) - x, middleY(node) - y) > squared(radius, 0)) continue;
        this.add(occupant);
        if (shielded) this.add(defenders.mounted[occupant]);
      }
    }
  }

  private add(id: i32): void {
    if (id == NONE || this.listed[id] != 0) return;
    this.listed[id] = 1;
    this.ids[this.count++] = id;
  }
}

export const defendersNear = new DefenderList();
