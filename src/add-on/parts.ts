// What an add-on borrows from the game on the page. The build puts this module in the place of `lit`, so that a page
// has one Lit, one table and one engine.
import type { SpiderSolitaire } from '../element/spider-solitaire.js';
import { addIcons } from '../view/common/icons.js';
import { OVERLAY_ICONS } from '../view/common/overlay-icons.js';

const { parts } = customElements.get('spider-solitaire') as typeof SpiderSolitaire;

export const { LitElement, html, css, nothing } = parts.lit;
export const { TableView, tableStyles, LanguageController, loadEngine, addAddOn, sceneOf } = parts;
export const BLANK_MODEL = parts.blankModel();

// An add-on draws its buttons with a copy of its own.
addIcons(OVERLAY_ICONS);
