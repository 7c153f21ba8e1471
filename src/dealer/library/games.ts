// Opening games from the library and the calendar.

import { Game } from '../../game/game.js';
import type { GameChoices, Intent } from '../../game/intent.js';
import type { Library } from '../../storage/library.js';
import { mainLines } from '../../storage/line-rules.js';
import type { StoredLine } from '../../storage/line.js';
import { onCommand, type Send, type Service } from '../core/feature.js';
import type { GameToOpen } from '../core/request.js';
import type { State } from '../core/state.js';
import { reviewIn } from '../core/study.js';
import { isUnfinished } from '../start/choose.js';
import { openListed, resumeFirst } from '../start/resume.js';
import type { StartAction } from '../start/start.js';
import type { DoorAction } from '../study/doors.js';
import type { Saver } from './saving.js';

export type GamesCommand = Extract<Intent, { type: 'open-game' | 'review-game' | 'open-day' }>;

type OpenDay = Intent & { type: 'open-day' };

/** A day is played by the standard rules, unless the player or the page has asked for others. */
export function dayChoices({ choices }: OpenDay, { settings, options }: State): Omit<GameChoices, 'difficulty'> {
  const { suits = settings.suits, relaxed = false, faceUp = false } = { ...options.fixed, ...choices };
  return { suits, relaxed, faceUp };
}

/** The player's own unfinished games of a day, with its suits and any rules that are asked for. Latest first. */
export function dayInProgress(library: Library, day: OpenDay, state: State): StoredLine[] {
  const { suits } = dayChoices(day, state);
  const hasRules = (line: StoredLine): boolean =>
    (['relaxed', 'faceUp'] as const).every((rule) => line[rule] === (day.choices?.[rule] ?? line[rule]));
  const lines = library.lines
    .all()
    .filter((line) => line.deal === day.deal && line.suits === suits && !line.guest && !line.locked);
  return mainLines(lines).filter((line) => isUnfinished(line) && hasRules(line));
}

export const gameInLine = (library: Library, key: string, { options }: State): GameToOpen | null =>
  openListed(library, [library.lines.get(key) ?? []].flat(), options);

export function gamesServices(library: () => Library, saver: Saver, send: Send<StartAction | DoorAction>): Service[] {
  const start = (arrival: GameToOpen): void => send({ type: 'start', request: { kind: 'game', arrival } });

  const openGames = onCommand<GamesCommand>({
    'open-game'({ line, to }, state) {
      const arrival = gameInLine(library(), line, state);
      if (arrival) start(to === 'redeal' ? { game: arrival.game.redealt() } : arrival);
    },

    'review-game'({ line }, state) {
      const listed = gameInLine(library(), line, state);
      if (!listed?.game.canUndo) return;
      const isOnTable =
        line === saver.line?.key &&
        listed.line?.moves === saver.line.moves &&
        listed.game.cursor === state.game?.cursor;
      send({ type: 'review', listed: isOnTable ? undefined : listed });
    },

    'open-day'(day, state) {
      const { suits, ...rules } = dayChoices(day, state);
      start(
        resumeFirst(library(), dayInProgress(library(), day, state)) ?? { game: Game.dealt(suits, day.deal, rules) },
      );
    },
  });

  // A review of a listed game is help for that game.
  const keepReviewHelp: Service = (state, _, before) => {
    const [review, earlier] = [state, before].map((each) => (each.isReady ? reviewIn(each.study) : null));
    if (review?.listed?.line && review.listed === earlier?.listed && review.game !== earlier.game)
      library().lines.saveTimeAndHelp(review.game, review.listed.line);
  };

  return [openGames, keepReviewHelp];
}
