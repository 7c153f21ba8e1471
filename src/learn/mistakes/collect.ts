// Reviews the player's latest games, and notes their worst mistakes as exercises.

import type { Engine } from '../../engine/types.js';
import type { LibraryView, ListedGame } from '../../game/library.js';
import { exerciseFor } from './exercise.js';
import { mistakesInNotes, newMistakeNote } from './notes.js';

const LATEST_GAMES = 5;
const PER_GAME = 3;
/** A longer queue would only be a chore. */
const MOST_WAITING = 20;

const reviewedName = ({ game }: ListedGame): string => `reviewed.${game.id}`;

/** A game that may still go on is left alone, since its mistakes would be hints. */
export function gamesToReview({ games, progress: { notes } }: LibraryView): ListedGame[] {
  if (mistakesInNotes(notes).length >= MOST_WAITING) return [];
  const goesOn = new Set(games.filter(({ status }) => status === 'playing').map(({ game }) => game.id));
  return games
    .filter(({ game, guest }) => !goesOn.has(game.id) && !guest && game.deal !== null && !game.rules.faceUp)
    .slice(0, LATEST_GAMES)
    .filter((listed) => !notes[reviewedName(listed)]);
}

export async function collectMistakes(
  library: LibraryView,
  listed: ListedGame,
  engine: Engine,
  signal: AbortSignal,
): Promise<void> {
  const { suits, deal, rules } = listed.game;
  const { positions = [], moves = [] } = library.open(listed.line) ?? {};
  const { decisions = [] } =
    moves.length > 0 ? await engine.review(positions[0], moves, { relaxed: rules.relaxed, signal }) : {};
  const exercises = [...decisions]
    .sort((one, other) => other.loss - one.loss)
    .flatMap((decision) => exerciseFor(positions, moves, decision) ?? [])
    // An exercise is played by the standard rule, which a relaxed deal may break.
    .filter(({ goal }) => !(rules.relaxed && goal.deal));
  const notes = exercises.slice(0, PER_GAME).map((exercise) => newMistakeNote({ suits, deal: deal! }, exercise));
  library.progress.add(Object.assign({ [reviewedName(listed)]: '1' }, ...notes));
}
