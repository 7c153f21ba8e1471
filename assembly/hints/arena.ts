// Memory for one search. No other search runs in its WASM instance meanwhile, so all of the heap is its own.

const PAGE_BITS = 16;
/** Each growth of the memory is slow, so it grows by a megabyte or more. */
const GROWTH_PAGES = 16;
const ALIGNMENT: usize = 16;

let reserved: usize = 0;
let top: usize = 0;

export function freeAll(): void {
  top = __heap_base + reserved;
}

/** The memory is not cleared. */
export function allocate(bytes: usize): usize {
  assert(top >= __heap_base);
  const start = (top + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  top = start + bytes;
  const missingPages = <i32>(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(max(missingPages, GROWTH_PAGES)) < 0) unreachable();
  return start;
}

/** Frees everything else, and returns memory that `freeAll` leaves alone. */
export function reserveForever(bytes: usize): usize {
  freeAll();
  const start = allocate(bytes);
  reserved = top - __heap_base;
  return start;
}

export function allocateZeros(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

/** How many slots a hash table needs to stay under two thirds full. Always a power of two. */
export function slotsFor(entries: i32): i32 {
  return 1 << (32 - clz(entries + entries / 2));
}
