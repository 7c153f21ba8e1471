// One player's go at one exercise. No DOM.

import { AnalysedLine } from '../../add-on/line.js';
import { sharedMoveCount } from '../../plans/plan.js';
import { withoutHiddenCards } from '../../rules/partial.js';
import type { Move, Position } from '../../rules/position.js';
import { countedAfterAll, gainIn, statusOf, type Exercise, type GoalStatus } from './goal.js';
import { findWay, type Way } from './search.js';

/** The cards land first, and a slip that is taken back at once is no wrong try. */
const JUDGE_AFTER_MS = 600;
const POSITIONS_PER_SLICE = 10;

/** 1 with no help and no wrong try, a half with a nudge, and otherwise 0. */
export type Score = 1 | 0.5 | 0;

export interface AttemptListener {
  onChange(): void;
  /** Is told whenever the score falls, and when the goal is first met. */
  onScore(score: Score, isSolved: boolean): void;
}

export class Attempt {
  line: AnalysedLine;
  score: Score = 1;
  /** What is pointed out: the next card to move, or every move of the solution. */
  help: 'nudge' | 'solution' | null = null;
  /** The player has just tried to deal, where the goal does not allow it. */
  triedToDeal = false;
  /** It is proved that no route is left. */
  isClosed = false;
  /** A way from the start to the goal, which follows the player's own moves as far as one is known. */
  route: Move[];
  private hasBeenSolved = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly exercise: Exercise,
    private readonly listener: AttemptListener,
  ) {
    const { position, solution } = exercise;
    const { columns, stock } = position;
    this.line = new AnalysedLine({ ...withoutHiddenCards(position), columns, stock }, {});
    this.route = solution;
  }

  /** The position that the goal is counted on. */
  get counted(): Position {
    return countedAfterAll(this.exercise.position, this.played);
  }

  get status(): GoalStatus {
    return this.isClosed ? 'missed' : statusOf(this.exercise, this.counted);
  }

  /** The next move of the route, unless the player has left it. */
  get nextMove(): Move | undefined {
    return this.movesOnRoute === this.line.cursor ? this.route[this.line.cursor] : undefined;
  }

  /** Takes the player's move, undo or redo. After a wrong try the only way is back. */
  follow(line: AnalysedLine): void {
    const { status } = this;
    if (status === 'met' || (status === 'missed' && line.cursor > this.line.cursor)) return;
    this.triedToDeal = !this.exercise.goal.deal && line.moves[line.cursor - 1]?.type === 'deal';
    if (this.triedToDeal) this.listener.onChange();
    else this.show(line);
  }

  undo(): void {
    this.follow(this.line.seek(this.line.cursor - 1));
  }

  restart(): void {
    if (this.status === 'met') this.help = null;
    this.show(this.line.seek(0));
  }

  /** Goes back as far as it must to know a way on. */
  nudge(): void {
    if (this.status === 'met' || this.help === 'solution') return;
    this.lower(0.5);
    this.show(this.line.seek(this.movesOnRoute), 'nudge');
  }

  showSolution(): void {
    this.lower(0);
    this.route = this.exercise.solution;
    this.show(this.line.seek(0), 'solution');
  }

  playNextMove(): void {
    if (this.help !== 'solution' || this.status === 'met') return;
    this.show(this.line.seek(0).play(...this.route.slice(0, this.movesOnRoute + 1)));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private get played(): Move[] {
    return this.line.moves.slice(0, this.line.cursor);
  }

  private get movesOnRoute(): number {
    return sharedMoveCount(this.played, this.route);
  }

  private show(line: AnalysedLine, help: Attempt['help'] = this.help === 'nudge' ? null : this.help): void {
    this.stop();
    Object.assign(this, { line, help, isClosed: false, triedToDeal: false });
    const { status } = this;
    if (status === 'missed') this.lower(0);
    else if (status === 'met' && !this.hasBeenSolved) {
      this.hasBeenSolved = true;
      this.listener.onScore(this.score, true);
    } else if (status === 'open' && !this.nextMove)
      this.timer = setTimeout(() => this.judge(findWay(this.exercise, line.position)), JUDGE_AFTER_MS);
    this.listener.onChange();
  }

  private judge(search: Generator<void, Way>): void {
    for (let count = 0; count < POSITIONS_PER_SLICE; count++) {
      const step = search.next();
      if (step.done) return this.learn(step.value);
    }
    this.timer = setTimeout(() => this.judge(search));
  }

  private learn(way: Way): void {
    if (way === 'unknown') return;
    if (way === 'closed') {
      this.isClosed = true;
      this.lower(0);
    } else {
      // A nudge must not lean on a card that the player has not seen.
      const { position } = this.line;
      const isFair = gainIn('turn-card', position, countedAfterAll(position, way.slice(0, -1))) === 0;
      if (isFair) this.route = [...this.played, ...way];
    }
    this.listener.onChange();
  }

  private lower(score: Score): void {
    if (this.hasBeenSolved || score >= this.score) return;
    this.score = score;
    this.listener.onScore(score, false);
  }
}
