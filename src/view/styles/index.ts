import { backStyles } from './backs.js';
import { boardStyles } from './board.js';
import { cardStyles } from './cards.js';
import { colourStyles } from './colours.js';
import { coachStyles } from './coach.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { fieldStyles } from './fields.js';
import { frameStyles } from './frame.js';
import { helpStyles } from './help.js';
import { libraryStyles } from './library.js';
import { panelStyles } from './panels.js';
import { printStyles } from './print.js';
import { winPanelStyles } from './win-panel.js';

export const tableStyles = [
  controlStyles,
  frameStyles,
  colourStyles,
  boardStyles,
  backStyles,
  cardStyles,
  panelStyles,
  coachStyles,
  winPanelStyles,
  dialogStyles,
  fieldStyles,
  helpStyles,
  libraryStyles,
  printStyles,
];
