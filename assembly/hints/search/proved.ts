// Positions that are proved won however the unseen cards lie, each with the position that its winning move leads to.
// certain.ts fills this table, and a search stops as soon as it comes to one of them.

const SLOT_BITS = 18;
const SLOTS = 1 << SLOT_BITS;

@unmanaged
class ProvedEntry {
  /** 0 in a free slot. That is also the hash of an empty table, which needs no proof. */
  hash: u64;
  next: u64;
}

export const PROVED_BYTES = SLOTS * <i32>offsetof<ProvedEntry>();

let entries: usize = 0;
let size = 0;

function entryAt(slot: i32): ProvedEntry {
  return changetype<ProvedEntry>(entries + slot * offsetof<ProvedEntry>());
}

function entryOf(hash: u64): ProvedEntry {
  let slot = (<i32>hash) & (SLOTS - 1);
  while (entryAt(slot).hash != hash && entryAt(slot).hash != 0) slot = (slot + 1) & (SLOTS - 1);
  return entryAt(slot);
}

/** Starts afresh in `PROVED_BYTES` of memory. */
export function resetProved(address: usize): void {
  entries = address;
  size = 0;
  memory.fill(entries, 0, PROVED_BYTES);
}

export function hasRoomForProofs(): bool {
  return size < SLOTS / 2;
}

export function isProved(hash: u64): bool {
  return size > 0 && entryOf(hash).hash != 0;
}

/** A position keeps its first winning move, so following them can never go round in a circle. */
export function addProved(hash: u64, next: u64): void {
  const entry = entryOf(hash);
  if (entry.hash != 0) return;
  entry.hash = hash;
  entry.next = next;
  size++;
}

export function nextOnProof(hash: u64): u64 {
  assert(isProved(hash));
  return entryOf(hash).next;
}
