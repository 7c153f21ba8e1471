import type { Game } from '../game/game.js';
import { score, windowsScore } from '../game/score.js';
import { hiddenCount, RUNS_TO_WIN, type Move } from '../rules/position.js';
import type { Win } from '../storage/profile.js';
import type { Dealer } from './dealer.js';
import { MODEST } from './oracle.js';

/** The win that `game` comes to once `rest` has been played. */
const winAfter = ({ assisted, elapsedMs, actions, cursor }: Game, rest: Move[]): Win => ({
  assisted,
  elapsedMs,
  score: windowsScore(RUNS_TO_WIN, actions + rest.length),
  moveCount: cursor + rest.length,
});

/** Counts a game that has just been won, and tells the page, unless it was won before in a save or another tab. */
export function recordWin({ persistence, outbox, settings }: Dealer, game: Game): void {
  const { facts, cursor, elapsedMs, undoCount, assisted } = game;
  if (!persistence.profile.countWin(facts, winAfter(game, []))) return;
  const result = { score: score(game, settings.scoring), moveCount: cursor, elapsedMs, undoCount, assisted };
  outbox.queue('spider-win', { game: facts, ...result });
}

/** Counts a game that is left unfinished: as a win if Finish could have ended it, otherwise as a loss. */
export async function recordLeaving(
  { persistence, oracle, settings, surroundings }: Dealer,
  game: Game,
): Promise<void> {
  const { profile } = persistence;
  const { position, facts } = game;
  const open = hiddenCount(position) === 0 && settings.finish !== 'off';
  // The player may have left before the search that follows each move had ended.
  if (open && oracle.verdict(position) === 'checking')
    await oracle.examine(position, MODEST, new AbortController().signal);
  if (open && oracle.verdict(position) === 'winnable') profile.countWin(facts, winAfter(game, oracle.line(position)));
  else profile.countLoss(facts);
  surroundings.redraw();
}
