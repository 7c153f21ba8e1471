import { followsSuit, FULL_RUN } from '../rules/cards.js';
import type { Position } from '../rules/position.js';
import type { Settings } from './settings.js';

const WINDOWS_START = 500;
const WINDOWS_RUN = 100;

const windowsScore = (completed: number, actions: number): number => WINDOWS_START - actions + WINDOWS_RUN * completed;

/** Only face-up cards count, so the score gives nothing away. */
function aisleriotScore({ columns, completed }: Position): number {
  const inSuit = columns.flatMap(({ up }) => up.filter((card, index) => index > 0 && followsSuit(card, up[index - 1])));
  return inSuit.length + (FULL_RUN - 1) * completed;
}

export function score(game: { position: Position; actions: number }, scoring: Settings['scoring']): number {
  if (scoring === 'none') return 0;
  return scoring === 'windows' ? windowsScore(game.position.completed, game.actions) : aisleriotScore(game.position);
}
