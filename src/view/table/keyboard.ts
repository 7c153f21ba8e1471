import type { ReactiveController } from 'lit';
import type { Hand } from '../../input/hand.js';
import { isFromScreenReader } from '../../input/pointer-controller.js';
import {
  boardCommand,
  columnKey,
  scrollsPage,
  tableCommand,
  type BoardCommand,
  type TableCommand,
} from '../../input/keys.js';
import type { BoardView } from '../board/board-view.js';
import { STOCK_SPOT } from '../board/spots.js';
import type { MessageArea } from '../panels/message-area.js';
import { sends, type HostElement, type Scene } from '../common/scene.js';

const SPOT_COUNT = STOCK_SPOT + 1;
/** Holding one of these down must not deal the whole stock or shuttle a card to and fro. */
const ONCE_A_PRESS = [
  'choose',
  'deal',
  'new-game',
  'menu',
  'help',
  'pause',
  'cancel',
  'finish',
  'play-stage',
  'play-all',
];

/** These press the button that has the focus. */
const PRESSING_KEYS = [' ', 'Enter'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** What the keys act on. */
export interface KeyTargets {
  scene: Scene;
  board: BoardView;
  hand: Hand;
  messages: MessageArea;
}

const isOnBoard = ({ target }: Event): boolean => (target as Element).closest('.board') !== null;

function runOnBoard(command: BoardCommand, { board, hand }: KeyTargets): void {
  const { cursor } = board;
  const stops = { left: cursor + SPOT_COUNT - 1, right: cursor + 1, first: 0, last: STOCK_SPOT };
  if (command === 'choose') board.choose(cursor);
  else if (command !== 'more' && command !== 'fewer') return board.focus(stops[command] % SPOT_COUNT);
  else if (hand.run || cursor !== STOCK_SPOT) hand.resize(cursor, command === 'more' ? 1 : -1);
  board.focus();
}

/** Escape undoes the innermost thing that is going on. With nothing going on it is left to the page. */
function cancel({ scene, board, hand, messages }: KeyTargets): boolean {
  if (board.pointer.drag) board.pointer.cancel();
  else if (hand.run) hand.pick(null);
  else if (!scene.model.covered && messages.close()) return true;
  else if (scene.model.can('cancel')) scene.dispatch({ type: 'cancel' });
  else return false;
  return true;
}

function runOnTable(command: Exclude<TableCommand, 'cancel'>, { scene, hand }: KeyTargets): void {
  if (command === 'deal') hand.deal();
  else if (command === 'pause') sends(scene, scene.model.state.paused ? 'resume-game' : 'pause-game')();
  else if (command === 'plan-back' || command === 'plan-on')
    scene.dispatch({ type: 'step-plan', by: command === 'plan-on' ? 1 : -1 });
  else if (command === 'play-stage' || command === 'play-all')
    scene.dispatch({ type: 'play-plan', part: command === 'play-all' ? 'all' : 'stage' });
  else if (command === 'help') scene.open(command);
  else if (command !== 'menu' && command !== 'new-game') sends(scene, command)();
  // A page with its own toolbar has its own way to start games and to change settings.
  else if (scene.model.toolbar === 'full' && scene.model.canOpen(command)) scene.open(command);
}

/** Acts on a key that was pressed inside the table. Returns whether the key was one of ours. */
function handleKey(event: KeyboardEvent, targets: KeyTargets): boolean {
  const { board } = targets;
  // The win panel has the focus already, but these two must not press a button that cannot be seen.
  if (!event.repeat && board.endCelebration() && PRESSING_KEYS.includes(event.key)) return true;
  const column = columnKey(event);
  if (column !== undefined) {
    board.focus(column);
    if (!event.repeat) board.choose(column);
    return true;
  }
  const onBoard = isOnBoard(event) ? boardCommand(event) : undefined;
  const onTable = tableCommand(event);
  if (event.repeat && ONCE_A_PRESS.includes(onBoard ?? onTable ?? '')) return true;
  if (onTable === 'cancel') return cancel(targets);
  if (onBoard) runOnBoard(onBoard, targets);
  else if (onTable) runOnTable(onTable, targets);
  return Boolean(onBoard ?? onTable);
}

/** Listens to the table's keys. The page hears no part of a press that the game or one of its dialogs has used. */
export class Keyboard implements EventListenerObject, ReactiveController {
  /** The player has pressed a key on the table, and so has a use for the columns' numbers. */
  used = false;
  /** What the player has used last. */
  private device?: 'keyboard' | 'pointer';
  private isInSight = true;
  private sight?: IntersectionObserver;
  /** The codes of the keys that are down and ours. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly host: HostElement,
    private readonly targets: () => KeyTargets,
  ) {
    host.addController(this);
  }

  /** The player has used a key since their last click or tap, and so needs to see where the focus is. */
  get leads(): boolean {
    return this.device === 'keyboard';
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    if (isOnBoard(event) && isFromScreenReader(event)) return;
    if (this.leads) this.host.requestUpdate();
    this.device = 'pointer';
  };

  /** A page that gives the game the focus means it to have every key. */
  onPageFocus(): void {
    if (!this.leads) this.device = undefined;
  }

  handleEvent(event: KeyboardEvent): void {
    // What the page has put in a slot keeps its own keys.
    if (this.host.contains(event.target as Node)) return;
    const isInDialog = Boolean((event.target as Element).closest('dialog'));
    if (!isInDialog && !this.taken.has(event.code) && this.isForPage(event)) {
      if (event.type === 'keydown' && PRESSING_KEYS.includes(event.key)) this.targets().board.focusFelt();
      return;
    }
    if (!isInDialog && !this.leads && !MODIFIERS.includes(event.key)) {
      this.used = true;
      this.device = 'keyboard';
      this.host.requestUpdate();
    }
    if (event.type === 'keydown') {
      // A held Enter would go on to press whichever button takes the focus next.
      if (event.repeat && event.key === 'Enter' && !(event.target as Element).matches('[data-repeats]'))
        event.preventDefault();
      const isCommand = !isInDialog && handleKey(event, this.targets());
      if (isCommand) event.preventDefault();
      if (isCommand || isInDialog) this.taken.add(event.code);
      else this.taken.delete(event.code);
    }
    if (isInDialog || this.taken.has(event.code)) event.stopPropagation();
    // A button is pressed by Space as it comes up.
    if (event.type === 'keyup' && this.taken.delete(event.code) && !isInDialog) event.preventDefault();
  }

  hostConnected(): void {
    // The observer has to be of the host's own window, which changes if it moves to another document.
    const { IntersectionObserver } = this.host.ownerDocument.defaultView ?? window;
    this.sight = new IntersectionObserver((changes) => (this.isInSight = changes.at(-1)!.isIntersecting));
    this.sight.observe(this.host);
  }

  hostDisconnected(): void {
    this.sight?.disconnect();
  }

  /** A game that is out of sight takes no keys. Nor does one that is played by pointer take those that scroll. */
  private isForPage(event: KeyboardEvent): boolean {
    if (!this.isInSight) return true;
    return this.device === 'pointer' && isOnBoard(event) && scrollsPage(event) && !this.targets().hand.run;
  }
}
