import { backStyles } from './backs.js';
import { boardStyles } from './board.js';
import { cardStyles } from './cards.js';
import { colourStyles } from './colours.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { frameStyles } from './frame.js';
import { panelStyles } from './panels.js';
import { printStyles } from './print.js';

/** All but those that come with ../overlays.ts. */
export const tableStyles = [
  controlStyles,
  frameStyles,
  colourStyles,
  boardStyles,
  backStyles,
  cardStyles,
  panelStyles,
  dialogStyles,
  printStyles,
];
