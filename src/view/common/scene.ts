import type { ReactiveControllerHost } from 'lit';
import type { DialogName, Intent } from '../../game/intent.js';
import type { TableModel } from '../../game/model.js';
import type { CardStyle } from '../decks/deck.js';
import type { Words } from '../../languages/words.js';

export type HostElement = ReactiveControllerHost & HTMLElement;
export type Dispatch = (intent: Intent) => void;

/** What every template draws from, and acts through. */
export interface Scene {
  host: HostElement;
  model: TableModel;
  words: Words;
  /** The languages that the player may choose from, the page's own first. None if there is no choice. */
  languages: string[];
  cardStyle: CardStyle;
  dispatch: Dispatch;
  /** Opens a dialog in place of any other, or with null closes it. */
  open(dialog: DialogName | null): void;
}

/** The intents that carry nothing but their type. */
export type PlainIntent = { [Type in Intent['type']]: { type: Type } extends Intent ? Type : never }[Intent['type']];

/** A handler that sends a command. */
export const sends = (scene: Scene, type: PlainIntent) => (): void => scene.dispatch({ type } as Intent);

/** The first element of the host's shadow tree that matches. */
export const find = <Found extends Element = HTMLElement>(host: HostElement, selector: string): Found | null =>
  host.shadowRoot?.querySelector<Found>(selector) ?? null;

/** Where the page offers no hints, a count of 0 is no achievement, so it is left out. */
export const showsHintCount = ({ offers, state }: TableModel): boolean => offers('hint') || state.hintCount > 0;
