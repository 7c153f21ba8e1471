// A save is a picture of a game at one moment. The library may know more.

import type { Game } from '../../game/game.js';
import { hash } from '../../game/hash.js';
import type { Library } from '../../storage/library.js';
import { startsWith } from '../../storage/line-rules.js';
import type { Line } from '../../storage/line.js';
import { saveFields } from '../../storage/save.js';
import type { GameToOpen } from '../core/request.js';

/** Going back to an earlier save is an undo, and gives back neither the time nor the score that was spent since. */
function caughtUp(game: Game, line: Line): Game {
  const elapsedMs = Math.max(game.elapsedMs, line.elapsedMs);
  if (line.actions <= game.actions) return game.with({ elapsedMs });
  const undoCount = Math.max(game.undoCount, line.undoCount) + 1;
  return game.with({
    elapsedMs,
    undoCount,
    actions: Math.max(line.actions + 1, game.actions + undoCount - game.undoCount),
  });
}

/**
 * Adds what the library knows of a game that comes from outside it. In a file, moves that the library does not hold are
 * someone else's, so the game is a guest. The page's own `load()` is trusted, and `inFile` is then off.
 */
export function withKnownHistory(library: Library, arrival: GameToOpen, inFile: boolean): GameToOpen {
  const fields = saveFields(arrival.game);
  const lines = library.lines.of(fields.id);
  const own = lines.filter(({ guest }) => !guest);
  const game = library.lines.withKnownHelp(arrival.game, lines);
  const isOwn = inFile ? !fields.moves || own.some((line) => startsWith(line, fields)) : own.length === lines.length;
  if (isOwn) return { ...arrival, game: own.reduce(caughtUp, game) };
  // The player's own game must stay theirs to win or lose.
  const id = own.length > 0 ? hash(`${fields.id} ${fields.moves}`) : fields.id;
  return { ...arrival, game: game.asGuest(id) };
}
