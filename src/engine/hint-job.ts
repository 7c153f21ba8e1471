import { followsSuit } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { Job, JobContext } from './job.js';
import { packPosition, readMoves, writePosition } from './pack.js';
import type { Hint, HintReason } from './types.js';

export interface HintRequest {
  position: Position;
  relaxed: boolean;
}

const REASONS: HintReason[] = ['turn-card', 'build-in-suit', 'fill-column', 'deal'];

function reasonFor({ columns, stock }: Position, move: Move): HintReason | undefined {
  if (move.type === 'deal') return 'deal';
  const { down, up } = columns[move.from];
  const [card, under, base] = [up.at(-move.count)!, up.at(-move.count - 1), columns[move.to].up.at(-1)];
  if (!under && down.length > 0) return 'turn-card';
  if (base) return followsSuit(card, base) && !(under && followsSuit(card, under)) ? 'build-in-suit' : undefined;
  return under && stock.length > 0 ? 'fill-column' : undefined;
}

/** Single moves that make plain progress. It does not look ahead. */
export function* hintJob({ core }: JobContext, { position, relaxed }: HintRequest): Job<Hint[]> {
  writePosition(core, packPosition(position));
  const moves = readMoves(core, core.legalMoves(relaxed));
  yield;
  return REASONS.flatMap((reason) =>
    moves.filter((move) => reasonFor(position, move) === reason).map((move) => ({ move, plan: [move], reason })),
  );
}
