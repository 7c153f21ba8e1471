// Which game one board is on. Every change of work goes through here, so that none can lose another. No DOM.

import { newSetup } from './setup.js';
import type { Shelf } from './shelf.js';
import { isBlank, leavesOut, readWork, writeWork, type Work } from './work.js';

interface HeldWork {
  /** Null while it is not on the shelf: the player has entered nothing in it yet. */
  key: string | null;
  work: Work;
}

const BLANK: HeldWork = { key: null, work: { setup: newSetup() } };

export class Workbench {
  /** The last link that was opened, which a reload must not open again. */
  link: string | null = null;
  private held: HeldWork;
  /** Where Back leads, the nearest last. */
  private trail: HeldWork[] = [];

  /** A board goes on after a reload with what its tab has noted under `name`, or else with the latest game. */
  constructor(
    readonly shelf: Shelf,
    private readonly name: string,
  ) {
    const { key = null, record = '', link = null } = (shelf.readNote(name) ?? {}) as Record<string, string>;
    const work = readWork(record);
    this.held = work ? { key, work } : (shelf.games().next().value ?? BLANK);
    this.link = link;
    this.hold(this.held);
  }

  get work(): Work {
    return this.held.work;
  }

  get canGoBack(): boolean {
    return this.trail.length > 0;
  }

  /** Changes the game that is on the board. Returns true if it went on in a copy, so that the old one stays whole. */
  change(work: Work): boolean {
    const { shelf, held } = this;
    const isCopy = leavesOut(held.work, work);
    // Another tab may have changed or removed it.
    if (isCopy) shelf.put(held.work, held.key);
    if (isBlank(work) && held.key) shelf.remove(held.key);
    this.hold({ key: isBlank(work) ? null : shelf.put(work, isCopy ? null : held.key), work });
    return isCopy;
  }

  /** Begins another game, which joins the shelf with its first change. */
  begin(work: Work, key: string | null = null): void {
    this.trail = this.work.line ? [this.held] : [...this.trail, this.held];
    this.hold({ key, work });
  }

  /** Begins another game that came whole, as a text or a link does. */
  add(work: Work, link = this.link): void {
    this.link = link;
    this.begin(work, this.shelf.find(work) ?? this.shelf.put(work));
  }

  back(): void {
    this.hold(this.trail.pop() ?? BLANK);
  }

  resume(game: HeldWork): void {
    this.trail = [];
    this.hold(game);
  }

  remove(key: string): void {
    this.shelf.remove(key);
    this.trail = this.trail.filter((held) => held.key !== key);
    if (this.held.key === key) this.hold(BLANK);
  }

  private hold(held: HeldWork): void {
    this.held = held;
    this.shelf.writeNote(this.name, { key: held.key, record: writeWork(held.work), link: this.link });
  }
}
