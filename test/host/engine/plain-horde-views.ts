// What `select`, `list` and `density` of a horde in place mean, in the plainest code.
import { GAIT_ARCHETYPE_MASK, GAIT_BURNING, GAIT_POISONED, METER_SHIFT } from "../../../host/index.ts";

export function plainSelection({ count, x, y, slot }, area, sampling): Int32Array {
  const { x: left = 0, y: top = 0, width = Infinity, height = Infinity } = area ?? {};
  const found = [];
  for (let body = 0; body < count; body++) {
    const [column, row] = [x[body] >> METER_SHIFT, y[body] >> METER_SHIFT];
    const isInside = column >= left && column < left + width && row >= top && row < top + height;
    if (isInside && slot[body] % sampling === 0) found.push(body);
  }
  return Int32Array.from(found);
}

export function plainList(horde, area, sampling) {
  const { x, y, gait, slot, idOfSlot } = horde;
  const idOf = (body) => idOfSlot[slot[body]] % 2 ** 24;
  const step = (at) => at >> (METER_SHIFT - 5);
  const bodies = [...plainSelection(horde, area, sampling).subarray(0, 0xffff)]
    .sort((a, b) => idOf(a) - idOf(b))
    .filter((body, row, all) => row === 0 || idOf(body) !== idOf(all[row - 1]));
  const status = Uint8Array.from(
    bodies,
    (body) => (gait[body] & GAIT_BURNING ? 1 : 0) + (gait[body] & GAIT_POISONED ? 2 : 0),
  );
  return {
    count: bodies.length,
    tag: Uint32Array.from(bodies, (body) => idOf(body) * 256 + (gait[body] & GAIT_ARCHETYPE_MASK)),
    place: Uint32Array.from(bodies, (body) => step(x[body]) + step(y[body]) * 2 ** 16),
    ...(status.some(Boolean) && { status }),
  };
}

export function plainDensity({ count, x, y }, { width, height }) {
  const [columns, rows] = [Math.ceil(width / 4), Math.ceil(height / 4)];
  const counts = new Uint8ClampedArray(columns * rows);
  for (let body = 0; body < count; body++)
    counts[(y[body] >> (METER_SHIFT + 2)) * columns + (x[body] >> (METER_SHIFT + 2))]++;
  return { cellMeters: 4, columns, rows, counts: new Uint8Array(counts) };
}
