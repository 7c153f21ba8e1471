import type { ReactiveControllerHost } from 'lit';
import type { Intent } from '../../game/intent.js';
import type { TableModel } from '../../game/model.js';
import type { CardStyle } from '../decks/deck.js';
import type { Words } from '../../languages/words.js';

export type HostElement = ReactiveControllerHost & HTMLElement;
export type Dispatch = (intent: Intent) => void;
export type DialogName = 'menu' | 'new-game' | 'games' | 'calendar' | 'statistics' | 'settings' | 'share' | 'help';

/** What every template draws from, and acts through. */
export interface Scene {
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

/** Whether to offer the player help that sees hidden cards. */
export const mayPeek = ({ assist, readonly }: TableModel): boolean => assist === 'full' && !readonly;

/** Whether the player may leave the page's game for another. */
export const mayChangeGame = ({ readonly, locked }: TableModel): boolean => !readonly && !locked;

/** Whether the table itself offers a dialog. A locked game has nothing to share before it is won. */
export function mayOpen(model: TableModel, dialog: DialogName): boolean {
  if (dialog === 'share') return !model.locked || model.state.status === 'won';
  return mayChangeGame(model) || !['new-game', 'games', 'calendar'].includes(dialog);
}

export const mayReview = ({ assist, readonly, state }: TableModel): boolean =>
  assist !== 'none' && !readonly && state.moveCount > 0;

/** The first element of the host's shadow tree that matches. */
export const find = <Found extends Element = HTMLElement>(host: HostElement, selector: string): Found | null =>
  host.shadowRoot?.querySelector<Found>(selector) ?? null;

/** Where the page offers no hints, a count of 0 is no achievement, so it is left out. */
export const showsHintCount = ({ assist, state }: TableModel): boolean => assist !== 'none' || state.hintCount > 0;
