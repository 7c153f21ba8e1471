// What a file of its own, such as analysis.js, adds to every game on the page.

import type { DialogName } from '../../game/intent.js';
import { languageWatchers } from '../../languages/words.js';
import type { Position } from '../../rules/position.js';
import type { Scene } from './scene.js';

/** The position of a review that a dialog is opened for, and whether the player asked to copy it. */
export interface DialogSubject {
  position: Position;
  copies: boolean;
}

export type AddedDialog = (scene: Scene) => { title: string; body: unknown };

/** Where an add-on may draw. `dock` is asked while the game has no panel there, and `statistics` is told the suits on show. */
type AddOnPlace = 'dock' | 'menu' | 'win' | 'review' | 'statistics';

export interface AddOn extends Partial<Record<AddOnPlace, (scene: Scene, suits?: number) => unknown>> {
  /** Is called each time that its dialog opens. The dialog fills the screen. */
  dialog(scene: Scene, subject?: DialogSubject): AddedDialog;
}

/** By the name of the dialog. */
export const addOns = new Map<DialogName, AddOn>();

/** Every table draws itself again, as it does for a new language. */
export function addAddOn(name: DialogName, addOn: AddOn): void {
  addOns.set(name, addOn);
  for (const redraw of languageWatchers) redraw();
}

export const addedTo = (place: AddOnPlace, scene: Scene, suits?: number): unknown[] =>
  [...addOns.values()].map((addOn) => addOn[place]?.(scene, suits));
