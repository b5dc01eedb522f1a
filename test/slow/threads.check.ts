import assert from "node:assert/strict";
import { SCENES } from "../../host/tools/siege/scene.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { tickUntil, watchHelpers } from "../host/engine/watched-helpers.ts";

/** Enough to keep eight threads busy. */
const BODIES = 33_001;

describe("threads", () => {
  let helpers;
  afterEach(() => helpers?.restore());

  for (const scene of SCENES) {
    it(`give the ${scene} one hash for 1, 2, 3 and 8, as every engine does, even if tasks are run twice`, async () => {
      helpers = watchHelpers("if (done % 3 === 0) again()");
      const played = [];
      for (const tickThreads of [2, 3, 8]) {
        const siege = await createSiege({ scene, bodies: BODIES, tickThreads });
        const [started, before] = [helpers.workers.length, helpers.tasksDone()];
        tickUntil(siege, (tick) => tick >= 150 && helpers.tasksDone() > before + 100);
        assert.equal(helpers.workers.length - started, tickThreads - 1);
        played.push({ tick: siege.census().tick, hash: siege.hash() });
      }
      played.sort((a, b) => a.tick - b.tick);
      for (const engine of ["wasm-simd", "wasm", "js"]) {
        const siege = await createSiege({ scene, bodies: BODIES, engine });
        for (const { tick, hash } of engine === "wasm-simd" ? played : played.slice(0, 1)) {
          tickUntil(siege, () => siege.census().tick === tick);
          assert.equal(siege.hash(), hash, `${engine} at tick ${tick}`);
        }
      }
    });
  }
});
