// The twin of platform.ts that the JavaScript engine is built with.

export const bytes = (length: number): Uint8Array => new Uint8Array(length);
export const ints = (length: number): Int32Array => new Int32Array(length);
export const totals = (length: number): Float64Array => new Float64Array(length);

/** There is no linear memory, so a column is its own address. */
export const addressOf = <Column>(column: Column): Column => column;

export function copyBytes(
  to: ArrayBufferView,
  toOffset: number,
  from: ArrayBufferView,
  fromOffset: number,
  count: number,
): void {
  new Uint8Array(to.buffer, to.byteOffset + toOffset, count).set(
    new Uint8Array(from.buffer, from.byteOffset + fromOffset, count),
  );
}

export const mul = (a: number, b: number): number => Math.imul(a, b);
export const div = (a: number, b: number): number => (a / b) | 0;
export const truncate = (value: number): number => value | 0;
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const min = (a: number, b: number): number => Math.min(a, b);
export const max = (a: number, b: number): number => Math.max(a, b);
