// The positions that a search has reached, and a hash table to find one again.

import { allocate, allocateZeros, slotsFor } from '../arena';
import { Table, TABLE_BYTES } from '../table';

@unmanaged
export class Node {
  parent: Node | null;
  /** Where the way here first turned a card, or null if it has not. A plan can go no further than that. */
  turn: Node | null;
  /** The network's Beyond value if there is a turn, and otherwise its Deal value. */
  value: f32;
  /** Its Turn value, which counts if this is where the way turns a card. */
  turnValue: f32;
  /** How much better a score the network expects to find beneath this node. */
  gain: f32;
  /** What the way here adds: the Turn value of `turn`, less a little for each move. */
  wayValue: f32;
  step: u16;
  /** See digs.ts. */
  dig: u16;
  /** A better way to the same position has been found. */
  isReplaced: bool;
  /** A plan may end here, or at `turn`. */
  isGoal: bool;
  /** Its likely steps have been tried, and the others not yet. See focus.ts. */
  hasStepsWaiting: bool;

  @inline get table(): Table {
    return changetype<Table>(changetype<usize>(this) + offsetof<Node>());
  }

  @inline get score(): f32 {
    return this.value + this.wayValue;
  }

  /** How many steps lead here. */
  get depth(): i32 {
    return this.parent ? this.parent!.depth + 1 : 0;
  }
}

const NODE_BYTES = offsetof<Node>() + TABLE_BYTES;

@unmanaged
export class Slot {
  key: u32;
  /** Null if the slot is free. */
  node: Node | null;
}

let nodes: usize = 0;
let capacity = 0;
let slots: usize = 0;
let slotMask: u32 = 0;
export let nodeCount = 0;

export function resetTree(maxNodes: i32): void {
  const slotCount = slotsFor(maxNodes);
  slotMask = slotCount - 1;
  slots = allocateZeros(slotCount * offsetof<Slot>());
  capacity = maxNodes;
  nodes = allocate(<usize>capacity * NODE_BYTES);
  nodeCount = 0;
}

export function isTreeFull(): bool {
  return nodeCount == capacity;
}

export function nodeAt(index: i32): Node {
  assert(index >= 0 && index < capacity);
  return changetype<Node>(nodes + <usize>index * NODE_BYTES);
}

export function indexOf(node: Node): i32 {
  return <i32>((changetype<usize>(node) - nodes) / NODE_BYTES);
}

/** The next node, to be filled in. It is overwritten unless keepDraft is called. */
export function draftNode(): Node {
  return nodeAt(nodeCount);
}

/** Adds the draft to the tree, as the node of the position that `slot` was found for. */
export function keepDraft(slot: Slot): void {
  slot.node = nodeAt(nodeCount++);
}

function slotAt(index: u32): Slot {
  return changetype<Slot>(slots + index * offsetof<Slot>());
}

/** The slot of the position with this hash, which is free if the position is new. */
export function slotFor(hash: u64): Slot {
  const key = <u32>(hash >> 32);
  let index = (<u32>hash) & slotMask;
  while (slotAt(index).node && slotAt(index).key != key) index = (index + 1) & slotMask;
  slotAt(index).key = key;
  return slotAt(index);
}
