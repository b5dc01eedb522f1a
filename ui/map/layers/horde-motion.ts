import type { BodyFrame, Point } from "../../../server/protocol/index.ts";
import { lerp } from "../../common/geometry.ts";
import { FLOATS_PER_RECORD } from "../gl/record-quads.ts";

/** A record is: from x and y, to x and y, heading x and y, a phase from 0 to 1, and bits. */
const [FROM, TO, HEADING, PHASE, BITS] = [0, 2, 4, 6, 7];
/** The bits are the archetype, the status above it, and these flags. */
export const STATUS_SHIFT = 6;
/** The record is the flame or the fumes on a body. */
export const STATUS_MARK = 1 << 8;
/** Another layer draws the body. */
export const HIDDEN = 1 << 9;
/** An id that moves farther than this between frames belongs to a new body. */
const MAX_STEP_METERS = 20;

/** Where each body is sliding from and to, as the shader reads it: the bodies by rising id, then their status marks. */
export class HordeMotion {
  records = new Float32Array();
  private ids: Uint32Array = new Uint32Array();
  /** The buffer that `records` does not use. The two take turns, so a frame allocates nothing. */
  private spare = new ArrayBuffer(0);

  /** Each body sets out from where it is shown at `progress`. */
  follow({ count, id, x, y, archetype, status }: BodyFrame, progress: number, goal: Point): void {
    const { ids: shownIds, records: shown } = this;
    const mostBytes = 2 * count * FLOATS_PER_RECORD * Float32Array.BYTES_PER_ELEMENT;
    const floats = new Float32Array(
      this.spare.byteLength < mostBytes ? new ArrayBuffer(2 * mostBytes) : this.spare,
    );
    const [shownCount, behind, goalX, goalY] = [shownIds.length, 1 - progress, goal.x, goal.y];
    let end = count * FLOATS_PER_RECORD;
    for (let body = 0, match = 0, at = 0; body < count; body++, at += FLOATS_PER_RECORD) {
      const bodyId = id[body] as number;
      const toX = x[body] as number;
      const toY = y[body] as number;
      let fromX = toX;
      let fromY = toY;
      // The heading leans toward the Endgate and remembers recent steps, so a jostled body does not spin.
      let headingX = (goalX - toX) * 0.0005;
      let headingY = (goalY - toY) * 0.0005;
      while (match < shownCount && (shownIds[match] as number) < bodyId) match++;
      if (match < shownCount && shownIds[match] === bodyId) {
        const last = match * FLOATS_PER_RECORD;
        const lastX = shown[last + TO] as number;
        const lastY = shown[last + TO + 1] as number;
        if (Math.abs(toX - lastX) + Math.abs(toY - lastY) < MAX_STEP_METERS) {
          fromX = lastX + ((shown[last + FROM] as number) - lastX) * behind;
          fromY = lastY + ((shown[last + FROM + 1] as number) - lastY) * behind;
          headingX += (shown[last + HEADING] as number) * 0.85 + toX - lastX;
          headingY += (shown[last + HEADING + 1] as number) * 0.85 + toY - lastY;
        }
      }
      const statusBits = status ? (status[body] as number) : 0;
      const bits = (archetype[body] as number) | (statusBits << STATUS_SHIFT);
      floats[at + FROM] = fromX;
      floats[at + FROM + 1] = fromY;
      floats[at + TO] = toX;
      floats[at + TO + 1] = toY;
      floats[at + HEADING] = headingX;
      floats[at + HEADING + 1] = headingY;
      // Multiples of the golden ratio spread evenly.
      floats[at + PHASE] = (Math.imul(bodyId, 0x9e3779b9) >>> 16) / 0x1_0000;
      floats[at + BITS] = bits;
      if (statusBits === 0) continue;
      for (let part = 0; part < BITS; part++) floats[end++] = floats[at + part] as number;
      floats[end++] = bits | STATUS_MARK;
    }
    [this.spare, this.records, this.ids] = [shown.buffer, floats.subarray(0, end), id.subarray(0, count)];
  }

  /** Leaves a body undrawn until the next frame. */
  hide(id: number): void {
    const at = this.startOf(id);
    if (at !== null) this.records[at + BITS] = (this.records[at + BITS] as number) | HIDDEN;
  }

  /** Where a body is shown at `progress`; null if the last frame left it out. */
  placeOf(id: number, progress: number): Point | null {
    const at = this.startOf(id);
    if (at === null) return null;
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = this.records.subarray(at + FROM, at + HEADING);
    return { x: lerp(fromX, toX, progress), y: lerp(fromY, toY, progress) };
  }

  private startOf(id: number): number | null {
    let [low, high] = [0, this.ids.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.ids[middle] as number) < id) low = middle + 1;
      else high = middle;
    }
    return this.ids[low] === id ? low * FLOATS_PER_RECORD : null;
  }
}
