import assert from "node:assert/strict";
import { MemoryAccount, newCounter } from "../../../server/common/memory-account.ts";
import { BackgroundJobs } from "../../../server/room/background-jobs.ts";
import { RoomMemory, roomPeakMb } from "../../../server/room/room-memory.ts";

const POOL = 2 ** 20;
const PLANNING = {
  phase: "planning",
  activeEnemyCapacity: POOL,
  queuedEnemies: 0,
  activeEnemies: 0,
  killedEnemies: 0,
  fledEnemies: 0,
};

/** Rooms of one server, on a machine that holds 1,000 MB. */
function server() {
  const [total, machine] = [newCounter(), { residentMb: 100, limitMb: 1000 }];
  const open = (run = {}) => {
    const account = new MemoryAccount({ server: total, room: newCounter() }, () => machine);
    const game = { engine: "wasm", run: () => ({ ...PLANNING, ...run }) };
    return { account, game, memory: new RoomMemory(game, account) };
  };
  return { open, machine, promisedMb: () => total[0] };
}

describe("a room's memory", () => {
  it("covers the wave that it opens in, all that a replay may play, and never more than its pool", () => {
    const { open } = server();
    const [planning, fighting, replay, small] = [
      { killedEnemies: 900_000 },
      { phase: "combat", queuedEnemies: 200_000, activeEnemies: 300_000 },
      { playback: {} },
      { activeEnemyCapacity: 1000 },
    ].map((run) => open(run).account.promisedMb);
    assert.deepEqual([planning, fighting, small], [2 ** 17, 500_000, 1000].map(roomPeakMb));
    assert.ok(replay > roomPeakMb(POOL));
  });

  it("goes to the first great wave that asks, and stays with its room", () => {
    const { open, promisedMb } = server();
    const [first, second] = [open(), open(), open()];
    assert.ok(first.memory.reserveWave(1_000_000));
    const promised = promisedMb();
    assert.equal(second.memory.reserveWave(1_000_000), false);
    assert.ok(first.memory.reserveWave(100) && first.memory.reserveWave(1_000_000));
    assert.equal(promisedMb(), promised);
    first.account.set(0);
    assert.ok(second.memory.reserveWave(1_000_000));
  });

  it("is not promised while the machine is full, but an ordinary wave still starts", () => {
    const { open, machine } = server();
    const { memory } = open();
    machine.residentMb = 990;
    assert.deepEqual(
      [500_000, 100_000].map((size) => memory.reserveWave(size)),
      [false, true],
    );
  });

  it("is lent to a job until it ends, and a job that would not fit is refused", async () => {
    const { open, machine, promisedMb } = server();
    const { game, memory } = open();
    const before = promisedMb();
    const release = memory.reserveJob(500_000);
    assert.ok(promisedMb() > before);
    release();
    machine.residentMb = 990;
    assert.equal((await new BackgroundJobs(game, memory).checkReplay("{}")).reason, "limit_exceeded");
    assert.equal(promisedMb(), before);
  });
});
