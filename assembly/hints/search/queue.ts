import { allocate } from '../arena';
import { Node } from './tree';

@unmanaged
class QueueEntry {
  priority: f32;
  node: Node;
}

/** A binary heap of nodes, highest priority first. */
@unmanaged
export class Queue {
  entries: usize;
  size: i32;
  capacity: i32;
  /** Positions that the search has reached from this queue's nodes. */
  spent: i32;

  reset(capacity: i32): void {
    this.entries = allocate((capacity + 1) * offsetof<QueueEntry>());
    this.capacity = capacity;
    this.size = this.spent = 0;
  }

  /** Counts from 1. */
  @inline private at(index: i32): QueueEntry {
    return changetype<QueueEntry>(this.entries + index * offsetof<QueueEntry>());
  }

  @inline private copy(to: i32, from: i32): void {
    store<u64>(changetype<usize>(this.at(to)), load<u64>(changetype<usize>(this.at(from))));
  }

  @inline get topPriority(): f32 {
    return this.at(1).priority;
  }

  push(node: Node, priority: f32): void {
    assert(this.size < this.capacity);
    let index = ++this.size;
    for (; index > 1 && this.at(index >> 1).priority < priority; index >>= 1) this.copy(index, index >> 1);
    this.at(index).priority = priority;
    this.at(index).node = node;
  }

  pop(): Node {
    assert(this.size > 0);
    const top = this.at(1).node;
    const last = this.size--;
    let index = 1;
    for (let child = 2; child < last; child = index * 2) {
      if (child + 1 < last && this.at(child + 1).priority > this.at(child).priority) child++;
      if (this.at(child).priority <= this.at(last).priority) break;
      this.copy(index, child);
      index = child;
    }
    this.copy(index, last);
    return top;
  }
}
