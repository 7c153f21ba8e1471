import { allocate } from './arena';

/**
 * An entry of a pairing heap, lowest key first; a heap is its top entry, or null. Most entries are never taken
 * out, and this kind adds one in constant time and needs no array that would have to grow.
 */
@unmanaged
export class Entry {
  key: f32;
  /** The address of what the entry stands for. */
  item: usize;
  /** Whatever else the heap's owner needs to know about it. */
  detail: i32;
  child: Entry | null;
  sibling: Entry | null;

  @inline static create(key: f32, item: usize, detail: i32): Entry {
    const entry = changetype<Entry>(allocate(offsetof<Entry>()));
    entry.key = key;
    entry.item = item;
    entry.detail = detail;
    entry.child = null;
    return entry;
  }

  /** The heap that holds both this one and another. */
  @inline merge(heap: Entry | null): Entry {
    if (!heap) return this;
    // Which is lower is a coin toss, so a branch here would often be mispredicted.
    const isLower = this.key <= heap.key;
    const top = select<Entry>(this, heap, isLower);
    const under = select<Entry>(heap, this, isLower);
    under.sibling = top.child;
    top.child = under;
    return top;
  }

  /** Takes this top entry out, and returns the heap that is left. */
  remove(): Entry | null {
    let pairs: Entry | null = null;
    let next = this.child;
    this.child = null;
    while (next) {
      const first: Entry = next;
      const second = first.sibling;
      next = second ? second.sibling : null;
      const pair = first.merge(second);
      pair.sibling = pairs;
      pairs = pair;
    }
    let heap: Entry | null = null;
    while (pairs) {
      const pair: Entry = pairs;
      pairs = pair.sibling;
      heap = pair.merge(heap);
    }
    return heap;
  }
}
