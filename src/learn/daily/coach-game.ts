import { loadEngine } from '../../add-on/parts.js';
import type { GameReview } from '../../game/report.js';
import type { GameFacts } from '../../game/state.js';
import { playAll } from '../../rules/moves.js';
import { opening } from '../../rules/opening.js';
import { isWon } from '../../rules/position.js';

export type CoachResult = NonNullable<GameReview['coach']>;

/** How the coach does on a deal, as a review tells it. It plays apart from the player's game, so it is no hint. */
export async function coachResult(
  { suits, deal, rules }: GameFacts,
  workerUrl: string | null,
  signal: AbortSignal,
): Promise<CoachResult> {
  const { relaxed, faceUp } = rules;
  const start = opening({ suits, deal: deal!, faceUp });
  const engine = await loadEngine(workerUrl);
  const moves = await engine.playByHints(start, { relaxed, signal }).finally(() => engine.dispose());
  return { won: isWon(playAll(start, moves, { relaxed })), moveCount: moves.length };
}
