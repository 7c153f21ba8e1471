import type { Engine, Grade } from '../../../src/engine/types.js';
import { opening } from '../../../src/rules/opening.js';
import { isWon } from '../../../src/rules/position.js';
import { followHints } from '../../players/follow-hints.js';
import { playBySimpleHints } from '../../players/simple-hints.js';

export interface Match {
  suits: number;
  deal: number;
  maxPositions: number;
  /** Ask before every move. Otherwise play each plan whole, which is the same game in less time. */
  everyMove: boolean;
}

export interface MatchResult extends Match, Grade {
  won: boolean;
  simpleWon: boolean;
  moves: number;
  /** How long each call for hints took. */
  milliseconds: number[];
  /** The first hint's plan, at each call. */
  plans: { moves: number; stages: number; chance: number }[];
}

export async function playMatch(engine: Engine, match: Match): Promise<MatchResult> {
  const start = opening(match);
  const turns = await followHints(engine, start, { maxPositions: match.maxPositions }, !match.everyMove);
  const asked = turns.slice(0, -1);
  const plans = asked.map(({ hints: [{ plan, stages, chance }] }) => ({
    moves: plan.length,
    stages: stages.length,
    chance: Number(chance.toFixed(5)),
  }));
  return {
    ...match,
    plans,
    ...(await engine.grade(start)),
    won: isWon(turns.at(-1)!.position),
    simpleWon: [...playBySimpleHints(start)].some(isWon),
    moves: plans.reduce((sum, { moves }) => sum + (match.everyMove ? 1 : moves), 0),
    milliseconds: turns.map(({ milliseconds }) => Math.round(milliseconds * 10) / 10),
  };
}
