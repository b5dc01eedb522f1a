// All that differs between WebAssembly and JavaScript; platform.script.ts is this file's twin.
// The rest of the core is both AssemblyScript and TypeScript, on four conditions: no sum or product leaves
// 32 bits except through `mul`, integers divide through `div`, an `f64` becomes an integer through `truncate`,
// and narrow columns are read into an `i32`.

export type Bytes = StaticArray<u8>;
export type Ints = StaticArray<i32>;
/** Whole numbers that may outgrow 32 bits. */
export type Totals = StaticArray<f64>;

const PAGE_SHIFT = 16;

/**
 * Grows memory by what the column needs, with room for small objects after it; the allocator would double it.
 * Fresh memory is zero already. The constructor would fill it all the same, and make every page of it resident.
 */
function column<Entry>(length: i32): StaticArray<Entry> {
  const size = (length as usize) * sizeof<Entry>();
  const end = heap.alloc(0) + size;
  const missingPages = ((end >> PAGE_SHIFT) as i32) + 3 - memory.size();
  if (missingPages > 0) memory.grow(missingPages);
  return changetype<StaticArray<Entry>>(__new(size, idof<StaticArray<Entry>>()));
}

export function bytes(length: i32): Bytes {
  return column<u8>(length);
}

export function ints(length: i32): Ints {
  return column<i32>(length);
}

export function totals(length: i32): Totals {
  return column<f64>(length);
}

export function addressOf<Column>(column: Column): usize {
  return changetype<usize>(column);
}

/** Between columns of any kind. The offsets and the count are in bytes. */
export function copyBytes<To, From>(to: To, toOffset: i32, from: From, fromOffset: i32, count: i32): void {
  memory.copy(addressOf(to) + (toOffset as usize), addressOf(from) + (fromOffset as usize), count as usize);
}

/** Wraps at 32 bits. */
export function mul(a: i32, b: i32): i32 {
  return a * b;
}

/** Rounds toward zero. */
export function div(a: i32, b: i32): i32 {
  return a / b;
}

/** Rounds toward zero. The value must fit. */
export function truncate(value: f64): i32 {
  return value as i32;
}

/** The place of the lowest set bit. There must be one. */
export function lowestBit(bits: i32): i32 {
  return ctz(bits);
}

export function min(a: i32, b: i32): i32 {
  return select<i32>(a, b, a < b);
}

export function max(a: i32, b: i32): i32 {
  return select<i32>(a, b, a > b);
}
