// What lies over the cards (the dialogs' contents, the coach, most panels and the celebration) and the sounds.
// The cards do not wait for this module: the rest of the view reaches it only through ./overlay-loader.ts.
import '../languages/english/index.js';
import { addIcons } from './common/icons.js';
import { OVERLAY_ICONS } from './common/overlay-icons.js';
import { calendar } from './dialogs/calendar.js';
import { games } from './dialogs/games.js';
import { help } from './dialogs/help.js';
import { menu, solver } from './dialogs/menu.js';
import { newGame } from './dialogs/new-game.js';
import { settings } from './dialogs/settings.js';
import { share } from './dialogs/share.js';
import { statistics } from './dialogs/statistics.js';
import { flourishStyles } from './board/flourishes.styles.js';
import { arrowStyles } from './coach/arrow.styles.js';
import { hintStyles } from './coach/hint-panel.styles.js';
import { markStyles } from './coach/marks.styles.js';
import { progressStyles } from './coach/progress.styles.js';
import { reviewStyles } from './coach/review-panel.styles.js';
import { timelineStyles } from './coach/timeline.styles.js';
import { calendarStyles } from './dialogs/calendar.styles.js';
import { statisticsStyles } from './dialogs/statistics.styles.js';
import { deadEndStyles } from './panels/dead-end.styles.js';
import { fieldStyles } from './dialogs/controls.styles.js';
import { helpStyles } from './dialogs/help.styles.js';
import { gamesStyles } from './dialogs/games.styles.js';
import { menuStyles } from './dialogs/menu.styles.js';
import { winPanelStyles } from './panels/win-panel.styles.js';

export { Celebration } from './board/celebration.js';
export { Flourishes } from './board/flourishes.js';
export { hintArrow } from './coach/arrow.js';
export { coachSpeech } from './coach/speech.js';
export { newGameDraft } from './dialogs/new-game.js';
export { autoplayPanel } from './coach/autoplay-panel.js';
export { deadEndPanel, earlierDayPanel } from './panels/dead-end.js';
export { hintPanel } from './coach/hint-panel.js';
export { trialPanel } from './coach/trial-panel.js';
export { reviewPanel } from './coach/review-panel.js';
export { Sounds } from './table/sounds.js';
export { winPanel } from './panels/win-panel.js';

addIcons(OVERLAY_ICONS);

export const dialogs = { menu, solver, 'new-game': newGame, games, calendar, statistics, settings, share, help };

export const styleText = [
  flourishStyles,
  arrowStyles,
  markStyles,
  hintStyles,
  timelineStyles,
  reviewStyles,
  progressStyles,
  deadEndStyles,
  winPanelStyles,
  menuStyles,
  fieldStyles,
  helpStyles,
  gamesStyles,
  calendarStyles,
  statisticsStyles,
].join('');
