import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Hint, InnerEngine, Solution } from '../../engine/types.js';
import { QUICK_STUCK_POSITIONS, visibleKey } from '../../plans/plan.js';
import { isWon, type Move } from '../../rules/position.js';
import { visiblePosition } from '../../rules/visible.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { loadEngine } from '../../add-on/parts.js';

/** A few seconds. */
const SOLVER_POSITIONS = 3_000_000;

/** A hint, or the solver's line to the win. */
export type Plan = (Hint & { isSolvers?: never }) | { plan: Move[]; chance: number; isSolvers: true };

export interface BoardAdvice {
  /** Best first. Null while they are being looked for. */
  hints: Plan[] | null;
  chosen: number;
  /** How many of the chosen plan's moves have been made. */
  done: number;
  /** It is proved that no move leads anywhere. */
  isStuck?: boolean;
  /** Once every card is known. Null while the solver is at work. */
  solution?: Solution | null;
  fault?: 'no-engine' | 'engine-not-loaded';
}

const NO_ADVICE: BoardAdvice = { hints: null, chosen: 0, done: 0 };

/** Asks the engine about the position on show. While the player follows a plan, it keeps to that plan. */
export class Adviser implements ReactiveController {
  advice = NO_ADVICE;
  private line: AnalysedLine | null = null;
  /** The line on which the hints were asked for. */
  private asked?: AnalysedLine;
  private engine?: Promise<InnerEngine>;
  private search?: AbortController;

  constructor(private readonly host: ReactiveControllerHost & { workerUrl: string | null }) {
    host.addController(this);
  }

  /** What is left of the chosen plan. */
  get plan(): Move[] {
    const { hints, chosen, done } = this.advice;
    return hints?.[chosen]?.plan.slice(done) ?? [];
  }

  follow(line: AnalysedLine | null): void {
    if (line === this.line) return;
    this.line = line;
    this.search?.abort();
    if (!line || line.gaps.length > 0 || isWon(line.position)) return void (this.advice = NO_ADVICE);
    const done = this.movesMade(line);
    const { hints, chosen } = this.advice;
    this.advice = done < 0 ? NO_ADVICE : { hints, chosen, done };
    if (this.advice.hints?.[chosen].isSolvers) {
      this.advice.solution = { status: 'solved', moves: this.plan, positions: 0 };
      return;
    }
    if (line.knowsEveryCard) this.advice = { ...this.advice, solution: null };
    this.search = new AbortController();
    void this.ask(line, this.search.signal);
  }

  choose(chosen: number): void {
    if (this.advice.done === 0) this.learn({ chosen });
  }

  /** Puts the solver's line in the place of the plans. */
  followWin(): void {
    const { solution } = this.advice;
    if (solution?.status !== 'solved') return;
    this.asked = this.line!;
    this.learn({ hints: [{ plan: solution.moves, chance: 1, isSolvers: true }], chosen: 0, done: 0 });
  }

  retry(): void {
    this.line = null;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.follow(null);
    this.engine?.then((engine) => engine.dispose()).catch(() => {});
    this.engine = undefined;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  /** How far into the chosen plan a line is, or -1 if it has left it or come to its end. */
  private movesMade({ start, position }: AnalysedLine): number {
    const { hints, chosen } = this.advice;
    const plan = hints?.[chosen]?.plan;
    if (!plan || start !== this.asked?.start) return -1;
    const { positions, cursor } = this.asked.play(...plan);
    return positions
      .slice(cursor - plan.length, cursor)
      .map(visibleKey)
      .indexOf(visibleKey(position));
  }

  private async ask(line: AnalysedLine, signal: AbortSignal): Promise<void> {
    const { position, positions, cursor, rules } = line;
    const options = { ...rules, signal };
    const learn = (news: Partial<BoardAdvice>): void => void (signal.aborted || this.learn(news));
    try {
      const engine = await (this.engine ??= loadEngine(this.host.workerUrl));
      if (!this.advice.hints) {
        const seen = visiblePosition(position);
        let hints = await engine.hints(seen, { ...options, history: positions.slice(0, cursor) });
        // The only way forward may be back.
        if (hints.length === 0 && cursor > 0) hints = await engine.hints(seen, options);
        const isStuck =
          hints.length === 0 && (await engine.isStuck(seen, { ...options, maxPositions: QUICK_STUCK_POSITIONS }));
        if (!signal.aborted) this.asked = line;
        learn({ hints, isStuck });
      }
      if (line.knowsEveryCard)
        learn({ solution: await engine.solve(position, { ...options, maxPositions: SOLVER_POSITIONS }) });
    } catch (error) {
      if (signal.aborted) return;
      this.hostDisconnected();
      this.line = line;
      this.learn({ fault: /^wasm-/.test((error as { code?: string }).code ?? '') ? 'no-engine' : 'engine-not-loaded' });
    }
  }

  private learn(news: Partial<BoardAdvice>): void {
    this.advice = { ...this.advice, ...news };
    this.host.requestUpdate();
  }
}
