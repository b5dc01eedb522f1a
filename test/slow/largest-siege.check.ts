import assert from "node:assert/strict";
import { LIMITS } from "../../host/index.ts";
import { SCENES } from "../../host/tools/siege/scene.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";

describe("the largest horde of each map", () => {
  for (const scene of SCENES) {
    for (const bodies of [2 ** 20, LIMITS.liveEnemies]) {
      it(`has room in the ${scene}: ${bodies} bodies`, async () => {
        const siege = await createSiege({ bodies, scene });
        assert.equal(siege.census().active, bodies);
        for (let tick = 0; tick < 5; tick++) siege.tick();
        assert.ok(siege.census().active > 0.999 * bodies);
      });
    }
  }
});
