import type { Verdict } from '../game/model.js';
import { play } from '../rules/moves.js';
import { isWon, type Move, type Position, type Rules } from '../rules/position.js';
import type { EngineLink } from './engine-link.js';

export interface Budget {
  maxPositions: number;
  timeLimitMs: number;
}

/** For each of the several searches that look back through a game. */
export const BRIEF: Budget = { maxPositions: 300_000, timeLimitMs: 1000 };
/** For the search that nobody asked for, after a move. */
export const MODEST: Budget = { maxPositions: 1_000_000, timeLimitMs: 2000 };
/** For a player who has asked for a win and is waiting. */
export const THOROUGH: Budget = { maxPositions: 12_000_000, timeLimitMs: 15_000 };

/** A winning line. Lines that meet share their ends. */
type Line = { move: Move; rest: Line } | null;

const keyOf = ({ columns, stock }: Position): string =>
  `${columns.map(({ down, up }) => down.length + up.join('')).join()} ${stock.length}`;

/**
 * What the solver has found out about one game's positions. A position keeps the first winning move found for it, so
 * following those moves leads to the win and never from one line to another and back.
 */
export class Oracle {
  private readonly lines = new Map<string, Line>();
  /** How many positions were allowed to a search that found no win: Infinity once that is proved. */
  private readonly searched = new Map<string, number>();

  constructor(
    private readonly engine: EngineLink,
    private readonly rules: Rules,
  ) {}

  /** What is known without a search. */
  verdict(position: Position): Verdict {
    const key = keyOf(position);
    if (isWon(position) || this.lines.has(key)) return 'winnable';
    if (!this.searched.has(key)) return 'checking';
    return this.searched.get(key) === Infinity ? 'lost' : 'unknown';
  }

  /** The known winning line, or no moves. */
  line(position: Position): Move[] {
    const moves: Move[] = [];
    for (let line = this.lines.get(keyOf(position)); line; line = line.rest) moves.push(line.move);
    return moves;
  }

  markLost(position: Position): void {
    this.searched.set(keyOf(position), Infinity);
  }

  /** Searches, unless the answer is known or as large a budget has already failed. */
  async examine(position: Position, budget: Budget, signal: AbortSignal): Promise<Verdict> {
    const key = keyOf(position);
    const settled = (): boolean =>
      this.verdict(position) === 'winnable' || (this.searched.get(key) ?? 0) >= budget.maxPositions;
    if (settled()) return this.verdict(position);
    const solution = await this.engine.ask(signal, async (engine) => {
      const found = await engine.solve(position, { relaxed: this.rules.relaxed, ...budget, signal });
      if (found.status === 'solved') this.learn(position, found.moves);
      return found;
    });
    if (!solution) return 'unknown';
    if (solution.status === 'unwinnable') this.markLost(position);
    else if (!settled()) this.searched.set(key, budget.maxPositions);
    return this.verdict(position);
  }

  /** The index of the last of a game's positions that is known to be winnable, or -1. */
  async lastWinnable(positions: Position[], signal: AbortSignal): Promise<number> {
    const lastKnown = (): number => positions.findLastIndex((position) => this.verdict(position) === 'winnable');
    // Whatever comes before a winnable position is winnable too, so the turning point can be found by halving.
    let winnable = lastKnown();
    let doubtful = positions.length;
    for (let probe = doubtful - 1; probe > winnable && !signal.aborted; probe = (winnable + doubtful) >> 1) {
      if ((await this.examine(positions[probe], BRIEF, signal)) === 'winnable') winnable = probe;
      else doubtful = probe;
    }
    return lastKnown();
  }

  /** Every move passes through `play`, so a line is never taken on the engine's word. */
  private learn(start: Position, moves: Move[]): void {
    let position = start;
    const keys = moves.map((move) => {
      const key = keyOf(position);
      position = play(position, move, this.rules);
      return key;
    });
    if (!isWon(position)) throw new Error('the solver gave a line that does not win');
    let line: Line = null;
    for (let index = moves.length - 1; index >= 0; index--) {
      line = this.lines.get(keys[index]) ?? { move: moves[index], rest: line };
      this.lines.set(keys[index], line);
    }
  }
}
