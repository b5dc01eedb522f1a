import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGINES, solveField } from "../../host/engine/index.ts";

/** The Moving AI benchmark maps are not ours to ship. */
const GRIDS = process.env.ENDGATE_GRIDS ?? join(import.meta.dirname, "../../../shared/grids");

function readGrid(name) {
  const rows = readFileSync(join(GRIDS, name), "utf8").trim().split(/\r?\n/).slice(4);
  const cost = Uint8Array.from(rows.join(""), (cell) => Number(".GS".includes(cell)));
  const scenarios = readFileSync(join(GRIDS, `${name}.scen`), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1);
  const routes = scenarios.map((line) => line.split(/\s+/).slice(4).map(Number));
  return { width: rows[0].length, height: rows.length, cost, routes };
}

describe("solveField", () => {
  for (const engine of ENGINES) {
    for (const name of ["16room_000.map", "maze512-8-0.map", "random512-20-0.map"]) {
      it(`matches the published lengths of ${name} within 0.05% on ${engine}`, async function () {
        if (!existsSync(GRIDS)) {
          console.log("      Skipped: set ENDGATE_GRIDS to a folder with the Moving AI maps.");
          this.skip();
        }
        const { routes, ...grid } = readGrid(name);
        assert.equal(routes.length, 100);
        for (const [startX, startY, x, y, published] of routes) {
          const meters = (await solveField({ ...grid, goals: [{ x, y }], engine }))[
            startY * grid.width + startX
          ];
          assert.ok(Math.abs(meters - published) <= published * 0.0005, `${meters} against ${published}`);
        }
      });
    }
  }
});
