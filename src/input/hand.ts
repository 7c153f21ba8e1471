import type { Intent } from '../game/intent.js';
import { fitsOn, topRunLength } from '../rules/cards.js';
import { isLegal } from '../rules/moves.js';
import type { CardMove, Move, Position } from '../rules/position.js';

/** The top `count` cards of a column. */
export interface Run {
  from: number;
  count: number;
}

export const moveOf = ({ from, count }: Run, to: number): CardMove => ({ type: 'move', from, to, count });

/**
 * The run that the player has picked and not yet put down, by a tap, a key or a screen reader.
 * It holds no cards: it only remembers the first half of a move.
 */
export class Hand {
  position: Position | null = null;
  run: Run | null = null;
  private hinted: Move | null = null;
  /** The player has picked a column, and has not said how many of its cards they mean. */
  private isColumnPick = false;

  constructor(
    private readonly dispatch: (intent: Intent) => void,
    private readonly onChange: () => void,
  ) {}

  /** Follows the game. A pick does not outlive the position that it was made in. */
  follow(position: Position | null, hinted: Move | null): void {
    this.hinted = hinted;
    if (position !== this.position) this.run = null;
    this.position = position;
  }

  /** How many cards of a column can move as one. */
  movable(column: number): number {
    return topRunLength(this.position?.columns[column].up ?? []);
  }

  /** How many cards of a column descend to its top one, in any suits. */
  descending(column: number): number {
    const up = this.position?.columns[column].up ?? [];
    return up.length - up.findLastIndex((card, index) => index === 0 || !fitsOn(card, up[index - 1]));
  }

  /** The columns that can take exactly this run. */
  targets(run: Run): number[] {
    return this.position?.columns.flatMap((_, to) => (isLegal(this.position!, moveOf(run, to)) ? to : [])) ?? [];
  }

  /** The picked run's move to a column: the hinted part, else all of it if that is legal, else whichever part fits. */
  moveTo(to: number): CardMove | undefined {
    if (!this.run || !this.position) return undefined;
    const hinted = this.hintedPart();
    if (hinted?.to === to) return hinted;
    for (let count = this.run.count; count > 0; count--) {
      const move = moveOf({ ...this.run, count }, to);
      if (isLegal(this.position, move)) return move;
    }
    return undefined;
  }

  pick(run: Run | null, isColumnPick = false): void {
    this.isColumnPick = isColumnPick;
    this.run = run?.count ? run : null;
    this.onChange();
  }

  /** Picks a column's run, or puts the picked one there. Choosing its own column sends it to its best place. */
  choose(column: number): void {
    const { run } = this;
    if (!run) return this.pick({ from: column, count: this.movable(column) }, true);
    const move = this.moveTo(column);
    const mixed = !move && this.mixedRunFor(run.from, column);
    const { count } = this.hintedPart() ?? run;
    this.pick(null);
    if (column === run.from) this.dispatch({ type: 'tap', from: column, count });
    else if (mixed) this.dispatch({ type: 'tap', ...mixed, toward: column });
    else this.dispatch({ type: 'play', move: move ?? moveOf(run, column) });
  }

  /** Takes more or fewer cards of the picked run. With none picked, starts from the top card of `column`. */
  resize(column: number, change: number): void {
    const { from, count } = this.run ?? { from: column, count: 0 };
    this.pick({ from, count: Math.min(this.movable(from), Math.max(1, count + change)) });
  }

  deal(): void {
    if (!this.position) return;
    this.pick(null);
    this.dispatch({ type: 'play', move: { type: 'deal' } });
  }

  /** The hint's move, if it is from the picked column and the player has not said how many cards they mean. */
  private hintedPart(): CardMove | undefined {
    const { hinted } = this;
    return this.isColumnPick && hinted?.type === 'move' && hinted.from === this.run?.from ? hinted : undefined;
  }

  /** The cards of a column that would fit on another, if only they were of one suit. */
  private mixedRunFor(from: number, to: number): Run | undefined {
    const { columns } = this.position!;
    const base = columns[to].up.at(-1);
    for (let count = this.descending(from); base && count > this.movable(from); count--)
      if (fitsOn(columns[from].up.at(-count)!, base)) return { from, count };
    return undefined;
  }
}
