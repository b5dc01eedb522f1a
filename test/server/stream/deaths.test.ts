import assert from "node:assert/strict";
import { inflateRawSync } from "node:zlib";
import { encodeDeaths } from "../../../server/protocol/frames/deaths.ts";
import { FrameDecoder } from "../../../server/protocol/index.ts";
import { BroadcastCache } from "../../../server/stream/broadcast-cache.ts";
import { ClientStream } from "../../../server/stream/client-stream.ts";
import { deflate } from "../../../server/stream/horde-frames.ts";
import { finishWave, must, provingGame, tickUntil } from "../../host/play.ts";

const FAR_CORNER = { x: 0, y: 0, width: 16, height: 16 };

/** A fight in which some have died. A client's `beat` gives the deaths frames that it is sent. */
async function fight() {
  const game = await provingGame();
  must(game, "wave.start_next", { waveSize: 60 });
  const cache = new BroadcastCache(game);
  const slay = () => {
    const before = game.run().killedEnemies;
    tickUntil(game, () => game.run().killedEnemies > before);
  };
  const join = (deaths: boolean) => {
    const [decoder, frames] = [new FrameDecoder(), []];
    const stream = new ClientStream(
      cache,
      (sent) => typeof sent !== "string" && frames.push(decoder.decode(sent)),
    );
    stream.setView({ ...FAR_CORNER, deaths });
    return (nowMs: number) => {
      cache.invalidate();
      stream.update(nowMs, null);
      return frames.splice(0).filter(({ kind }) => kind === "deaths");
    };
  };
  slay();
  return { game, slay, join };
}

describe("deaths frames", () => {
  it("show a client that joins late where the dead lie, wherever it looks, if it asks", async () => {
    const { game, join } = await fight();
    const [{ total, heights, columns, cellMeters }] = join(true)(0);
    const squares = game
      .snapshot()
      .corpses.map(({ x, y }) => Math.floor(y / cellMeters) * columns + Math.floor(x / cellMeters));
    assert.equal(total, game.run().killedEnemies);
    assert.deepEqual(new Set([...heights.keys()].filter((square) => heights[square] > 0)), new Set(squares));
    assert.deepEqual(join(false)(0), []);
  });

  it("come twice a second at most, only after a death, and empty once the wave is over", async () => {
    const { game, slay, join } = await fight();
    const beat = join(true);
    const totals = (nowMs: number) => beat(nowMs).map(({ total }) => total);
    beat(0);
    slay();
    assert.deepEqual([totals(499), totals(500), totals(2000)], [[], [game.run().killedEnemies], []]);
    slay();
    beat(3000);
    finishWave(game);
    const [{ total, heights }] = beat(3001);
    assert.deepEqual([total, heights.some(Boolean), totals(9000)], [0, false, []]);
  });

  it("are laid out as the docs say", () => {
    const counts = Float64Array.of(0, 1, 2, 100, 101, 1e6);
    const frame = Buffer.from(
      encodeDeaths({ tick: 3, total: 7 }, { cellMeters: 8, columns: 3, rows: 2, counts }, deflate),
    );
    assert.deepEqual([frame[1], frame.readUInt32LE(4)], [4, 7]);
    assert.deepEqual(
      [16, 18, 20].map((at) => frame.readUInt16LE(at)),
      [8, 3, 2],
    );
    assert.deepEqual([...inflateRawSync(frame.subarray(22))], [0, 1, 2, 10, 11, 255]);
  });
});
