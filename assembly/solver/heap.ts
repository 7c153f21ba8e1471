import { allocate } from './arena';

const DETAIL_BITS = 12;
/** Keys are kept in sixteenths, up to 32,768. A larger key wraps round, which only changes the order of the search. */
const KEY_SCALE: f32 = 16;

/**
 * An entry of a pairing heap, lowest key first; a heap is its top entry, or null. Most entries are never taken
 * out, so it suits that a pairing heap adds one in constant time. It also needs no array that would have to grow.
 */
@unmanaged
export class HeapEntry {
  /** The key in fixed point, with the detail in its low bits, so that an entry fits in 16 bytes. */
  private order: i32;
  /** The address of what the entry stands for. */
  item: usize;
  child: HeapEntry | null;
  sibling: HeapEntry | null;

  @inline static create(key: f32, item: usize, detail: i32): HeapEntry {
    const entry = changetype<HeapEntry>(allocate(offsetof<HeapEntry>()));
    entry.update(key, detail);
    entry.item = item;
    entry.child = null;
    return entry;
  }

  @inline get key(): f32 {
    return <f32>(this.order >> DETAIL_BITS) / KEY_SCALE;
  }

  /** Whatever else the heap's owner needs to know about the item: room enough for a move. */
  @inline get detail(): i32 {
    return this.order & ((1 << DETAIL_BITS) - 1);
  }

  /** The entry must not be in a heap. */
  @inline update(key: f32, detail: i32): void {
    assert(detail >= 0 && detail < 1 << DETAIL_BITS);
    this.order = ((<i32>(key * KEY_SCALE)) << DETAIL_BITS) | detail;
  }

  /** The heap that holds both this one and another. */
  @inline merge(heap: HeapEntry | null): HeapEntry {
    assert(heap != this);
    if (!heap) return this;
    // Which is lower is a coin toss, so a branch here would often be mispredicted.
    const isLower = this.order <= heap.order;
    const top = select<HeapEntry>(this, heap, isLower);
    const under = select<HeapEntry>(heap, this, isLower);
    under.sibling = top.child;
    top.child = under;
    return top;
  }

  /** Takes this top entry out, and returns the heap that is left. */
  remove(): HeapEntry | null {
    let pairs: HeapEntry | null = null;
    let next = this.child;
    this.child = null;
    while (next) {
      const first: HeapEntry = next;
      const second = first.sibling;
      next = second ? second.sibling : null;
      const pair = first.merge(second);
      pair.sibling = pairs;
      pairs = pair;
    }
    let heap: HeapEntry | null = null;
    while (pairs) {
      const pair: HeapEntry = pairs;
      pairs = pair.sibling;
      heap = pair.merge(heap);
    }
    return heap;
  }
}
