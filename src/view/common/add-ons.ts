// What a file of its own, such as analysis.js, adds to every game on the page.

import type { DialogName } from '../../game/intent.js';
import type { Position } from '../../rules/position.js';
import type { HostElement, Scene } from './scene.js';

/** The position of a review that a dialog is opened for, and whether the player asked to copy it. */
export interface DialogSubject {
  position: Position;
  copies: boolean;
}

export type AddedDialog = (scene: Scene) => { title: string; body: unknown };

export interface AddOn {
  /** Is called each time that its dialog opens. The dialog fills the screen. */
  dialog(host: HostElement, scene: Scene, subject?: DialogSubject): AddedDialog;
  reviewActions?(scene: Scene): unknown;
}

/** By the name of the dialog. */
export const addOns = new Map<DialogName, AddOn>();
