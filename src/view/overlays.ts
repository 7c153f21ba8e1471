// What lies over the cards (the dialogs' contents, the coach and most panels) and the sounds.
// The cards do not wait for this module: the rest of the view reaches it only through ./overlay-loader.ts.
import { calendar } from './dialogs/calendar.js';
import { games } from './dialogs/games.js';
import { help } from './dialogs/help.js';
import { menu } from './dialogs/menu.js';
import { newGame } from './dialogs/new-game.js';
import { settings } from './dialogs/settings.js';
import { share } from './dialogs/share.js';
import { statistics } from './dialogs/statistics.js';
import { coachStyles } from './styles/coach.js';
import { deadEndStyles } from './styles/dead-end.js';
import { fieldStyles } from './styles/fields.js';
import { helpStyles } from './styles/help.js';
import { libraryStyles } from './styles/library.js';
import { menuStyles } from './styles/menu.js';
import { winPanelStyles } from './styles/win-panel.js';

export { hintArrow } from './board/arrow.js';
export { coachSpeech } from './coach-speech.js';
export { newGameDraft } from './dialogs/new-game.js';
export { autoplayPanel, deadEndPanel, earlierDayPanel } from './dock-panels.js';
export { hintPanel } from './hint-panel.js';
export { reviewPanel, trialPanel } from './review-panel.js';
export { Sounds } from './sounds.js';
export { winPanel } from './win-panel.js';

export const dialogs = { menu, 'new-game': newGame, games, calendar, statistics, settings, share, help };

export const styleText = [
  coachStyles,
  deadEndStyles,
  winPanelStyles,
  menuStyles,
  fieldStyles,
  helpStyles,
  libraryStyles,
].join('');
