import { html, type TemplateResult } from 'lit';
import type { OVERLAY_ICONS } from './overlay-icons.js';

/** Pen strokes on a grid of 24. */
const TABLE_ICONS = {
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 6v6m-3-3h6',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  finish: 'M4 6v12l8-6zm9 0v12l8-6z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12m0-12L6 18',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14m8-14v14',
};

export type IconName = keyof typeof TABLE_ICONS | keyof typeof OVERLAY_ICONS;

const icons: Partial<Record<IconName, string>> = TABLE_ICONS;

export const addIcons = (more: typeof OVERLAY_ICONS): void => void Object.assign(icons, more);

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${icons[name]} /></svg>`;
