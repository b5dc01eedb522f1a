import assert from "node:assert/strict";
import { FLOATS_PER_RECORD } from "../../../ui/map/gl/record-quads.ts";
import { HIDDEN, HordeMotion, STATUS_MARK, STATUS_SHIFT } from "../../../ui/map/layers/horde-motion.ts";

const ENDGATE = { x: 800, y: 450 };

/** Bodies of archetype 3 on one row, as x by id. */
const frame = (places: Record<number, number>, status?: number[]) => ({
  count: Object.keys(places).length,
  id: Uint32Array.from(Object.keys(places), Number),
  x: Float32Array.from(Object.values(places)),
  y: Float32Array.from(Object.values(places), () => 9),
  archetype: Uint8Array.from(Object.values(places), () => 3),
  status: status && Uint8Array.from(status),
});

describe("the horde's motion on the page", () => {
  it("slides a body on from where it is shown, and sets down one that is new or has jumped", () => {
    const motion = new HordeMotion();
    motion.follow(frame({ 1: 0, 2: 10, 5: 20 }), 1, ENDGATE);
    motion.follow(frame({ 1: 0, 2: 14, 5: 20 }), 1, ENDGATE);
    motion.follow(frame({ 2: 16, 3: 50, 5: 90 }), 0.5, ENDGATE);
    assert.deepEqual(
      [1, 2, 3, 5, 6].map((id) => [0, 1].map((progress) => motion.placeOf(id, progress)?.x ?? null)),
      [
        [null, null],
        [12, 16],
        [50, 50],
        [90, 90],
        [null, null],
      ],
    );
  });

  it("lists a mark for each body with a status, and hides only the body that is named", () => {
    const motion = new HordeMotion();
    motion.follow(frame({ 1: 0, 2: 10, 5: 20 }, [0, 2, 0]), 1, ENDGATE);
    for (const id of [4, 5]) motion.hide(id);
    const poisoned = 3 | (2 << STATUS_SHIFT);
    const column = (part: number) => [...motion.records.filter((_, at) => at % FLOATS_PER_RECORD === part)];
    assert.deepEqual(column(FLOATS_PER_RECORD - 1), [3, poisoned, 3 | HIDDEN, poisoned | STATUS_MARK]);
    assert.deepEqual(column(0), [0, 10, 20, 10]);
  });
});
