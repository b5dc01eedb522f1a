import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openReplay } from "../../host/index.ts";
import { connect } from "../../server/protocol/index.ts";
import { WAVE_CACHE_FILE } from "../../server/storage/wave-cache.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { eventually, must } from "../server/clients.ts";
import { serve } from "../server/serve.ts";

describe("a served wave that is large enough to be cached", () => {
  const scratch = scratchFolder();

  it("comes back as it was after a kill, after a stop and without its cache, and plays as recorded", async () => {
    const start = () => serve("--max-live-enemies", "100000", "--data-dir", scratch("data"));
    const cache = join(scratch("data"), "rooms", "default", WAVE_CACHE_FILE);
    let server = await start();
    let hub = await connect(server.url);
    await must(hub, "wave.start_next", { waveSize: 100_000, spawnRate: 512 });
    await must(hub, "run.set_speed", { speed: 16 });
    await must(hub, "character.move_to", { characterId: "main", x: 780, y: 470 });
    await eventually(() => existsSync(cache));
    await must(hub, "run.set_speed", { speed: 0 });
    const left = await must(hub, "replay.export");

    for (const [signal, isCached] of [
      ["SIGKILL", true],
      ["SIGTERM", true],
      ["SIGKILL", false],
    ] as const) {
      await server.stop(signal);
      hub.close();
      assert.ok(existsSync(cache));
      if (!isCached) rmSync(cache);
      server = await start();
      hub = await connect(server.url);
      assert.deepEqual(await must(hub, "replay.export"), left);
      // A room deletes a cache that it cannot use.
      assert.equal(existsSync(cache), isCached);
    }
    hub.close();
    await server.stop();

    const replay = (await openReplay(left)).value;
    const { ticks } = replay.call("replay.timeline").value;
    for (const tick of [ticks, 0, ticks]) replay.call("replay.seek", { tick });
    assert.deepEqual([replay.hash(), replay.run().playback.difference], [left.hash, null]);
  });
});
