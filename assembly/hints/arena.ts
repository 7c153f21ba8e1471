// Memory for one search. The hint search has a WASM instance to itself, so all of the heap is its own.

const PAGE_BITS = 16;
const ALIGNMENT: usize = 64;

let top: usize = 0;

export function freeAll(): void {
  top = __heap_base;
}

/** Not cleared. */
export function allocate(bytes: usize): usize {
  const start = (top + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  top = start + bytes;
  const missingPages = <i32>(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return start;
}

/** Slots for a hash table that stays under half full. */
export function tableSize(entries: i32): i32 {
  return 1 << (33 - clz(entries));
}
