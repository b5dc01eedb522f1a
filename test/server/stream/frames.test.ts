import assert from "node:assert/strict";
import fc from "fast-check";
import { type BodyFrame, type DensityFrame, FrameDecoder } from "../../../server/protocol/index.ts";
import { HordeFrames, type VisibleBodies, WHOLE_HORDE_BODIES } from "../../../server/stream/horde-frames.ts";
import { chooseSampling, MAX_BODIES_IN_VIEW } from "../../../server/stream/sampling.ts";
import { crowd, inPlace, jostled, keeping, rowsOf, seeded } from "./crowd.ts";

const framesOf = (tick, bodies) => new HordeFrames(tick, inPlace(bodies));

/** One client's end of the wire. */
function watcher() {
  const decoder = new FrameDecoder();
  let held: VisibleBodies | null = null;
  return (horde: HordeFrames, view = null) => {
    const sight = horde.visibleBodies(view, held);
    const bytes = horde.frame(held, sight);
    held = sight;
    return { bytes, frame: decoder.decode(bytes) as BodyFrame };
  };
}

describe("body frames", () => {
  it("give the client every body exactly, through any births, deaths, leaps and reused ids", () => {
    const step = fc.record({
      meters: fc.constantFrom(0, 0.02, 0.3, 6, 60, 2000),
      present: fc.constantFrom(0, 0.5, 0.97, 1),
      newWave: fc.boolean(),
    });
    const run = (seed, count, steps) => {
      const [random, watch] = [seeded(seed), watcher()];
      let all = crowd(count, 800, random);
      for (const [tick, { meters, present, newWave }] of steps.entries()) {
        all = jostled(all, meters, random);
        if (count > 0) all.x[0] = random() * 1600;
        if (newWave) all.archetype = all.archetype.map((kind) => (random() < 0.1 ? 63 - kind : kind));
        const alive = keeping(all, () => random() < present);
        const { frame } = watch(framesOf(tick, alive));
        assert.deepEqual(rowsOf(frame), rowsOf(alive));
        assert.deepEqual([...frame.id], [...frame.id.toSorted()]);
        assert.deepEqual([frame.tick, frame.total, frame.sampling], [tick, alive.count, 1]);
      }
    };
    fc.assert(fc.property(fc.nat(), fc.nat(300), fc.array(step, { maxLength: 10 }), run), { seed: 1 });
  });

  it("are laid out as the docs say", () => {
    const at = (id, x, y) => ({ count: id.length, id, x, y, archetype: id.map(() => 4) });
    const hex = ({ bytes }) => Buffer.from(bytes).toString("hex");
    const watch = watcher();
    assert.equal(
      hex(watch(framesOf(1, at([2, 1, 3, 4], [8, 1, 5, 6], [2, 1, 5, 6])))),
      "01000100" +
        "04000000" +
        "000000000000f03f" +
        "0401000020002000" +
        "0402000000014000" +
        "04030000a000a000" +
        "04040000c000c000",
    );
    assert.equal(
      hex(watch(framesOf(2, at([2, 3, 4, 9], [8 + 1 / 32, 5, 6, 1], [2 - 1 / 32, 5, 6, 1])))),
      "01010100" +
        "04000000" +
        "0000000000000040" +
        "0100" +
        "0100" +
        "02" +
        "0000" +
        "0409000020002000" +
        "0600" +
        "00000000",
    );
  });

  it("take under 1.3 bytes a running body, and none for a still one", () => {
    const [random, watch] = [seeded(2), watcher()];
    const before = crowd(10_000, 300, random);
    const after = jostled(before, 0.4, random);
    assert.equal(watch(framesOf(0, before)).frame.kind, "keyframe");
    assert.ok(watch(framesOf(1, after)).bytes.length < 13_000);
    assert.equal(watch(framesOf(2, after)).bytes.length, 25);
  });

  it("hold a modest horde whole, wherever the client looks", () => {
    const horde = framesOf(0, crowd(WHOLE_HORDE_BODIES, 300, seeded(3)));
    assert.equal(watcher()(horde, { x: 0, y: 0, width: 8, height: 8 }).frame.count, WHOLE_HORDE_BODIES);
  });

  it("hold all of a great horde that is near, and an even sample from afar", () => {
    const bodies = crowd(100_000, 200, seeded(4));
    const [horde, watch] = [framesOf(0, bodies), watcher()];
    const [far, { slot }] = [watch(horde).frame, inPlace(bodies)];
    assert.deepEqual([far.sampling, far.total], [8, 100_000]);
    assert.deepEqual(rowsOf(far), rowsOf(keeping(bodies, (index) => slot[index]! % 8 === 0)));

    const near = watch(horde, { x: 760, y: 424, width: 80, height: 48 }).frame;
    const inView = (index) => {
      const [x, y] = [bodies.x[index]!, bodies.y[index]!];
      return x >= 760 && x < 840 && y >= 424 && y < 472;
    };
    assert.equal(near.sampling, 1);
    assert.deepEqual(rowsOf(near), rowsOf(keeping(bodies, inView)));
  });

  it("do not flicker between samples at the limit", () => {
    assert.equal(chooseSampling(MAX_BODIES_IN_VIEW, 1), 1);
    assert.equal(chooseSampling(MAX_BODIES_IN_VIEW + 1, 1), 2);
    assert.equal(chooseSampling(MAX_BODIES_IN_VIEW - 1, 2), 2);
    assert.equal(chooseSampling(10_000, 64), 1);
  });

  it("are encoded once for clients that see the same, whenever they joined", () => {
    const random = seeded(5);
    const [early, late] = [watcher(), watcher()];
    const bodies = crowd(500, 100, random);
    const [first, second, third] = [0, 1, 2].map((tick) => framesOf(tick, jostled(bodies, 0.1, random)));
    early(first!);
    assert.deepEqual([early(second!).frame.kind, late(second!).frame.kind], ["delta", "keyframe"]);
    assert.equal(early(third!).bytes, late(third!).bytes);
  });

  it("count every body in its density cell", () => {
    const bodies = crowd(30_000, 400, seeded(6));
    const bytes = framesOf(9, bodies).density();
    const { counts, ...frame } = new FrameDecoder().decode(bytes) as DensityFrame;
    const expected = new Uint8Array(400 * 225);
    for (const [index, x] of bodies.x.entries()) expected[(bodies.y[index]! >> 2) * 400 + (x >> 2)]++;
    assert.deepEqual(counts, expected);
    assert.deepEqual(frame, {
      kind: "density",
      tick: 9,
      total: 30_000,
      sampling: 1,
      cellMeters: 4,
      columns: 400,
      rows: 225,
    });
  });

  it("of another version are refused", () => {
    assert.throws(() => new FrameDecoder().decode(new Uint8Array(16).fill(2)), /version 2/);
  });
});
