import type { Verdict } from '../../game/model.js';
import { isWon, type Move, type Position } from '../../rules/position.js';

export interface Budget {
  maxPositions: number;
  timeLimitMs: number;
}

/** A question for the solver. */
export interface Search {
  position: Position;
  budget: Budget;
  /** How long to wait first, in case the question changes. */
  delayMs?: number;
}

/** For each of the several searches that look back through a game. */
export const BRIEF: Budget = { maxPositions: 300_000, timeLimitMs: 1000 };
/** For the search that nobody asked for, after a move. */
export const MODEST: Budget = { maxPositions: 1_000_000, timeLimitMs: 2000 };
/** For a player who has asked for a win and is waiting. */
export const THOROUGH: Budget = { maxPositions: 12_000_000, timeLimitMs: 15_000 };

/** What the solver made of a position. */
export type Answer =
  | { verdict: 'winnable'; positions: Position[]; moves: Move[] }
  | { verdict: 'lost'; position: Position }
  | { verdict: 'unknown'; position: Position; budget: Budget };

/** A winning line. Lines that meet share their ends. */
type WinningLine = { move: Move; rest: WinningLine } | null;

type Finding =
  | { verdict: 'winnable'; line: WinningLine }
  /** `stuck` is the stronger proof that no series of moves turns a card, deals or sends a run home. */
  | { verdict: 'lost'; stuck: boolean }
  | { verdict: 'unknown'; maxPositions: number };

const keys = new WeakMap<Position, string>();

/** Tells a position from the others of the same game. */
function keyOf(position: Position): string {
  const { columns, stock } = position;
  if (!keys.has(position))
    keys.set(position, `${columns.map(({ down, up }) => down.length + up.join('')).join()} ${stock.length}`);
  return keys.get(position)!;
}

/** What the engine has found out about one game's positions. Immutable. */
export class Findings {
  static readonly NONE = new Findings(new Map(), new Map());

  /** `known` comes from the solver, which peeks. `certain` does not: see `certainLine`. */
  private constructor(
    private readonly known: ReadonlyMap<string, Finding>,
    private readonly certain: ReadonlyMap<string, Move[]>,
  ) {}

  verdict(position: Position): Verdict {
    return this.of(position)?.verdict ?? 'checking';
  }

  isStuck(position: Position): boolean {
    const finding = this.of(position);
    return finding?.verdict === 'lost' && finding.stuck;
  }

  /** Whether a search with this budget would add nothing. */
  isSettled(position: Position, budget: Budget): boolean {
    const finding = this.of(position);
    return finding?.verdict === 'unknown' ? finding.maxPositions >= budget.maxPositions : finding !== undefined;
  }

  /** The known winning line, or no moves. */
  line(position: Position): Move[] {
    const finding = this.of(position);
    const moves: Move[] = [];
    for (let line = finding?.verdict === 'winnable' ? finding.line : null; line; line = line.rest)
      moves.push(line.move);
    return moves;
  }

  /** The moves of a way to play that wins however the unseen cards lie. None if no proof was found, if one was sought. */
  certainLine(position: Position): Move[] | undefined {
    return this.certain.get(keyOf(position));
  }

  /** The index of the last of a game's positions that is known to be winnable, or -1. */
  lastWinnable(positions: readonly Position[]): number {
    return positions.findLastIndex((position) => this.verdict(position) === 'winnable');
  }

  /**
   * The search that is still needed for `lastWinnable` to be final, or null once it is. Whatever comes before a winnable
   * position is winnable too, so after a look at the last one the turning point is found by halving.
   */
  nextProbe(positions: readonly Position[]): Search | null {
    const winnable = this.lastWinnable(positions);
    const last = positions.at(-1)!;
    if (!this.isSettled(last, BRIEF)) return { position: last, budget: BRIEF };
    const doubtful = positions.findIndex((position, index) => index > winnable && this.isSettled(position, BRIEF));
    return doubtful > winnable + 1 ? { position: positions[(winnable + doubtful) >> 1], budget: BRIEF } : null;
  }

  withAnswer(answer: Answer): Findings {
    if (answer.verdict === 'winnable') return this.withWin(answer.positions, answer.moves);
    if (answer.verdict === 'lost') return this.withLoss(answer.position, false);
    const { position, budget } = answer;
    if (this.isSettled(position, budget)) return this;
    return this.with(position, { verdict: 'unknown', maxPositions: budget.maxPositions });
  }

  /**
   * `moves[n]` is played in `positions[n]`. A position keeps the first winning move found for it, so following those
   * moves leads to the win and never from one line to another and back.
   */
  private withWin(positions: readonly Position[], moves: Move[]): Findings {
    const known = new Map(this.known);
    let line: WinningLine = null;
    for (let index = moves.length - 1; index >= 0; index--) {
      const key = keyOf(positions[index]);
      const old = known.get(key);
      line = old?.verdict === 'winnable' ? old.line : { move: moves[index], rest: line };
      known.set(key, { verdict: 'winnable', line });
    }
    return new Findings(known, this.certain);
  }

  /** `moves[n]` is played in `positions[n]`. With no moves, it notes that the one position was not proved. */
  withCertainLine(positions: readonly Position[], moves: Move[]): Findings {
    const entries = positions.map((position, index) => [keyOf(position), moves.slice(index)] as const);
    return new Findings(this.known, new Map([...this.certain, ...entries]));
  }

  withLoss(position: Position, stuck: boolean): Findings {
    const isKnown = stuck ? this.isStuck(position) : this.verdict(position) === 'lost';
    return isKnown ? this : this.with(position, { verdict: 'lost', stuck });
  }

  private of(position: Position): Finding | undefined {
    return isWon(position) ? { verdict: 'winnable', line: null } : this.known.get(keyOf(position));
  }

  private with(position: Position, finding: Finding): Findings {
    return new Findings(new Map(this.known).set(keyOf(position), finding), this.certain);
  }
}
