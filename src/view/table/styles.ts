import { backStyles } from '../decks/backs.styles.js';
import { boardStyles } from '../board/board-view.styles.js';
import { cardStyles } from '../board/sprite.styles.js';
import { colourStyles } from './colours.styles.js';
import { controlStyles } from '../common/button.styles.js';
import { dialogStyles } from '../dialogs/dialogs.styles.js';
import { frameStyles } from './table-view.styles.js';
import { panelStyles } from '../common/panel.styles.js';
import { pauseStyles } from '../panels/pause.styles.js';
import { finishStyles } from '../toolbar/finish.styles.js';
import { toolbarStyles } from '../toolbar/toolbar.styles.js';
import { printStyles } from './print.styles.js';

/** All but those that come with ../overlays.ts. */
export const tableStyles = [
  controlStyles,
  frameStyles,
  toolbarStyles,
  colourStyles,
  boardStyles,
  finishStyles,
  backStyles,
  cardStyles,
  panelStyles,
  pauseStyles,
  dialogStyles,
  printStyles,
];
