import assert from "node:assert/strict";
import { inflateRawSync } from "node:zlib";
import { GAIT_BURNING, GAIT_POISONED } from "../../../host/index.ts";
import { BODY_STATUS, type BodyFrame, FrameDecoder } from "../../../server/protocol/index.ts";
import { BroadcastCache } from "../../../server/stream/broadcast-cache.ts";
import { ClientStream } from "../../../server/stream/client-stream.ts";
import { crowd, inPlace, rowsOf, seeded } from "./crowd.ts";

const FIELD = { x: 0, y: 0, width: 1600, height: 900 };

/** Two viewers of one crowd, of whom one has asked for statuses. A beat gives the body frame that each was sent. */
function watch(count: number) {
  const bodies = crowd(count, 100, seeded(1));
  const horde = inPlace(bodies);
  const run = { tick: 0, phase: "combat", activeEnemies: count };
  const cache = new BroadcastCache({
    speed: 0,
    hordeInPlace: () => horde,
    sharedSnapshot: () => ({ run: { ...run }, map: FIELD, corpses: [], combatEvents: [] }),
  });
  let frames: Uint8Array[] = [];
  const [plain, asking] = [0, 1].map(
    (at) =>
      new ClientStream(cache, (sent) => typeof sent !== "string" && sent[1] !== 2 && (frames[at] = sent)),
  );
  asking.setView({ ...FIELD, statuses: true });
  let nowMs = 0;
  const beat = (flagsOf?: (id: number) => number) => {
    if (flagsOf) {
      horde.gait.set(Int32Array.from(bodies.id, (id, at) => bodies.archetype[at] | flagsOf(id)));
      run.tick++;
      cache.invalidate();
    }
    [frames, nowMs] = [[], nowMs + 1000];
    for (const viewer of [plain, asking]) viewer.update(nowMs, null);
    return frames;
  };
  return { bodies, plain, beat };
}

const mixed = (id: number) => (id % 3 === 0 ? GAIT_BURNING : 0) | (id % 5 === 0 ? GAIT_POISONED : 0);

describe("body statuses", () => {
  it("reach the client that asks, body by body, and leave with the last flame", () => {
    const { bodies, beat } = watch(500);
    const decoder = new FrameDecoder();
    for (const kind of ["keyframe", "delta"]) {
      const frame = decoder.decode(beat(mixed)[1]) as BodyFrame;
      assert.deepEqual([frame.kind, rowsOf(frame)], [kind, rowsOf(bodies)]);
      const expected = (id) =>
        (id % 3 === 0 ? BODY_STATUS.burning : 0) + (id % 5 === 0 ? BODY_STATUS.poisoned : 0);
      assert.deepEqual([...frame.status], [...frame.id].map(expected));
    }
    assert.equal((decoder.decode(beat(() => 0)[1]) as BodyFrame).status, undefined);
  });

  it("change no byte for a client that does not ask, nor for any while nothing burns", () => {
    const [[burning], [calm, calmAsking]] = [watch(500).beat(mixed), watch(500).beat(() => 0)];
    assert.deepEqual(burning, calm);
    assert.deepEqual(calmAsking, calm);
  });

  it("are laid out as the docs say", () => {
    const [plain, wrapped] = watch(3)
      .beat((id) => (id === 0 ? GAIT_BURNING : GAIT_POISONED))
      .map((it) => Buffer.from(it));
    const end = 20 + wrapped.readUInt32LE(16);
    assert.deepEqual([...wrapped.subarray(0, 16)], [...plain.subarray(0, 16)].with(1, 3));
    assert.deepEqual([...inflateRawSync(wrapped.subarray(20, end))], [1, 2, 2]);
    assert.deepEqual(wrapped.subarray(end), plain);
  });

  it("cost under 2.5 bits a body at their most mixed", () => {
    const random = seeded(2);
    const flags = [0, GAIT_BURNING, GAIT_POISONED, GAIT_BURNING | GAIT_POISONED];
    const [plain, wrapped] = watch(24_000).beat(() => flags[Math.floor(random() * 4)]);
    assert.ok(wrapped.length - plain.length < (24_000 * 2.5) / 8, `${wrapped.length - plain.length} bytes`);
  });

  it("come at once to a client that asks during a pause", () => {
    const { plain, beat } = watch(50);
    beat(mixed);
    assert.deepEqual(beat(), []);
    plain.setView({ ...FIELD, statuses: true });
    assert.equal((new FrameDecoder().decode(beat()[0]) as BodyFrame).status.length, 50);
  });
});
