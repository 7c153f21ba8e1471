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

/** The places in the table where an add-on may draw. `dock` is asked only while the game has no panel there. */
type Place = 'dock' | 'menu' | 'win' | 'review' | 'statistics';

export interface AddOn extends Partial<Record<Place, (scene: Scene) => unknown>> {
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

export const addedTo = (place: Place, scene: Scene): unknown[] =>
  [...addOns.values()].map((addOn) => addOn[place]?.(scene));
