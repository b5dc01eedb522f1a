/** Bodies as the wire knows them: in ascending order of id, with positions in whole steps. */
export interface BodyList {
  count: number;
  /** The id in the upper 24 bits and the archetype in the lower 8, so that one comparison matches both. */
  tag: Uint32Array;
  /** x in the lower 16 bits, and y in the upper. */
  place: Uint32Array;
  /** The bits of `BODY_STATUS`; absent while no body has any. */
  status?: Uint8Array;
}

/** What a delta can index. */
export const MAX_LISTED = 0xffff;
export const ARCHETYPE_BITS = 8;
/** A body listed in full: its tag, x and y. */
export const ROW_BYTES = 8;

export function allocateBodyList(count: number): BodyList {
  return { count, tag: new Uint32Array(count), place: new Uint32Array(count) };
}

export function writeRow(view: DataView, offset: number, bodies: BodyList, index: number): void {
  view.setUint32(offset, bodies.tag[index] ?? 0, true);
  view.setUint32(offset + 4, bodies.place[index] ?? 0, true);
}

export function readRow(view: DataView, offset: number, bodies: BodyList, index: number): void {
  bodies.tag[index] = view.getUint32(offset, true);
  bodies.place[index] = view.getUint32(offset + 4, true);
}
