import { boardStyles } from './board.js';
import { cardStyles } from './cards.js';
import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { fieldStyles } from './fields.js';
import { frameStyles } from './frame.js';
import { panelStyles } from './panels.js';

export const tableStyles = [
  controlStyles,
  frameStyles,
  boardStyles,
  cardStyles,
  panelStyles,
  dialogStyles,
  fieldStyles,
];

/** A style sheet belongs to one document, so an element that has moved to another arrives without its own. */
export function restoreStyles({ shadowRoot, ownerDocument }: HTMLElement): void {
  const page = ownerDocument.defaultView;
  if (!page || shadowRoot?.adoptedStyleSheets?.length !== 0) return;
  const sheet = new page.CSSStyleSheet();
  sheet.replaceSync(tableStyles.join(''));
  shadowRoot.adoptedStyleSheets = [sheet];
}
