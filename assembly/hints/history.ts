// The positions that the game has already been in. No plan may pass through one, so hints never go round in circles.

export const MAX_HISTORY = 1000;
const SLOTS = 2048;

/** A hash set of tables' hashes. A free slot holds 0. */
const HASHES = memory.data(SLOTS * sizeof<u64>(), 8);
let size = 0;

function hashIn(slot: i32): u64 {
  return load<u64>(HASHES + slot * sizeof<u64>());
}

function slotOf(hash: u64): i32 {
  let slot = (<i32>hash) & (SLOTS - 1);
  while (hashIn(slot) != hash && hashIn(slot) != 0) slot = (slot + 1) & (SLOTS - 1);
  return slot;
}

export function clearHistory(): void {
  if (size > 0) memory.fill(HASHES, 0, SLOTS * sizeof<u64>());
  size = 0;
}

export function addToHistory(hash: u64): void {
  assert(size < MAX_HISTORY);
  size++;
  store<u64>(HASHES + slotOf(hash) * sizeof<u64>(), hash);
}

export function hasHistory(): bool {
  return size > 0;
}

export function isInHistory(hash: u64): bool {
  return size > 0 && hashIn(slotOf(hash)) != 0;
}
