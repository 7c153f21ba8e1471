// All of a search lives in one block of memory, handed out in order and freed all at once.

const PAGE_BITS = 16;
/** 126 MB. */
const MAX_PAGES = 1920;
const GROWTH_PAGES = 16;
/** More than one step of a search can use, so that room is checked once a step and not at each allocation. */
const STEP_BYTES: usize = 1 << 16;

let top: usize = 0;

export function clearArena(): void {
  top = (__heap_base + 15) & ~15;
}

/** The memory is not cleared. Sizes are rounded up, so that no vector straddles two cache lines. */
export function allocate(bytes: usize): usize {
  const start = top;
  top += (bytes + 15) & ~15;
  assert(top <= (<usize>memory.size()) << PAGE_BITS);
  return start;
}

export function allocateZeros(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

/** For a few whole vectors, this is quicker than `memory.copy`, which is a call out of the module. */
export function copyVectors(to: usize, from: usize, bytes: usize): void {
  assert(bytes % sizeof<v128>() == 0);
  for (let offset: usize = 0; offset < bytes; offset += sizeof<v128>())
    v128.store(to + offset, v128.load(from + offset));
}

export function arenaMark(): usize {
  return top;
}

/** Frees all that was allocated since the mark was taken. */
export function releaseTo(mark: usize): void {
  assert(mark <= top);
  top = mark;
}

/** Makes room for `bytes` and a step of the search. False at the cap, or if the device has no more to give. */
export function reserve(bytes: usize): bool {
  const missing = <i32>((top + bytes + STEP_BYTES) >> PAGE_BITS) + 1 - memory.size();
  if (missing <= 0) return true;
  const pages = max(missing, GROWTH_PAGES);
  return memory.size() + pages <= MAX_PAGES && memory.grow(pages) >= 0;
}
