// The positions that a search has reached, and a table to find one again.

import { allocate, tableSize } from './arena';
import { Table, TABLE_BYTES } from './columns';

@unmanaged
export class Node {
  parent: Node | null;
  /** Where the way here first turned a card, or null if it has not. A plan can go no further than that. */
  turn: Node | null;
  /** The network's Beyond value if there is a turn, and otherwise its Deal value. */
  value: f32;
  /** Its Turn value, should a way to this position end with a turn. */
  turnValue: f32;
  /** What the way here adds: the Turn value of `turn`, less a little for each move. */
  wayValue: f32;
  step: u16;
  /** A better way to the same position has been found. */
  isReplaced: bool;
  /** A plan may end here, or at `turn`. */
  isGoal: bool;

  @inline get table(): Table {
    return changetype<Table>(changetype<usize>(this) + offsetof<Node>());
  }

  @inline get score(): f32 {
    return this.value + this.wayValue;
  }
}

const NODE_BYTES: usize = offsetof<Node>() + TABLE_BYTES;

@unmanaged
export class Slot {
  key: u32;
  /** Null for a position that the game has been in: the search keeps out of those. */
  node: Node | null;
}

let nodes: usize = 0;
let slots: usize = 0;
let slotMask: u32 = 0;
export let nodeCount = 0;

export function resetTree(capacity: i32): void {
  const slotCount = tableSize(capacity);
  slotMask = slotCount - 1;
  slots = allocate(slotCount * offsetof<Slot>());
  memory.fill(slots, 0, slotCount * offsetof<Slot>());
  nodes = allocate(<usize>capacity * NODE_BYTES);
  nodeCount = 0;
}

export function nodeAt(index: i32): Node {
  return changetype<Node>(nodes + <usize>index * NODE_BYTES);
}

/** Keeps the node at `nodeAt(nodeCount)`, which until now was a draft. */
export function keepDraft(): void {
  nodeCount++;
}

export function keyOf(hash: u64): u32 {
  return (<u32>(hash >> 32)) | 1;
}

/** The slot of this position, or the free one, with a key of 0, where it belongs. */
export function slotFor(hash: u64): Slot {
  const key = keyOf(hash);
  let index = (<u32>hash) & slotMask;
  let slot = changetype<Slot>(slots + index * offsetof<Slot>());
  while (slot.key && slot.key != key) {
    index = (index + 1) & slotMask;
    slot = changetype<Slot>(slots + index * offsetof<Slot>());
  }
  return slot;
}
