import type { Engine, Hint, HintOptions } from '../../src/engine/types.js';
import { play } from '../../src/rules/moves.js';
import type { Position } from '../../src/rules/position.js';

export interface HintTurn {
  /** Before the move. */
  position: Position;
  hints: Hint[];
  milliseconds: number;
}

/**
 * Plays the first hint, or its whole plan, until there is none. The last turn has no hints, and its position is where
 * the game ended.
 */
export async function followHints(
  engine: Engine,
  start: Position,
  options: HintOptions = {},
  wholePlans = false,
): Promise<HintTurn[]> {
  const turns: HintTurn[] = [];
  const history = [...(options.history ?? [])];
  for (let position = start; ;) {
    const askedAt = performance.now();
    const hints = await engine.hints(position, { ...options, history });
    turns.push({ position, hints, milliseconds: performance.now() - askedAt });
    if (hints.length === 0) return turns;
    for (const move of wholePlans ? hints[0].plan : [hints[0].move]) {
      history.push(position);
      position = play(position, move, options);
    }
  }
}
