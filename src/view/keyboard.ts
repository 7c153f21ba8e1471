import type { Hand } from '../input/hand.js';
import { boardCommand, columnKey, tableCommand, type BoardCommand, type TableCommand } from '../input/keys.js';
import { STOCK_SPOT, type BoardView } from './board/board-view.js';
import { sends, type Scene } from './scene.js';

const SPOT_COUNT = STOCK_SPOT + 1;
/** Holding one of these down must not deal the whole stock or shuttle a card to and fro. */
const ONCE_A_PRESS = ['choose', 'deal', 'new-game', 'menu', 'help'];

function runOnBoard(command: BoardCommand, board: BoardView, hand: Hand): void {
  const { cursor } = board;
  const stops = { left: cursor + SPOT_COUNT - 1, right: cursor + 1, first: 0, last: STOCK_SPOT };
  if (command === 'choose') board.choose(cursor);
  else if (command !== 'more' && command !== 'fewer') return board.focus(stops[command] % SPOT_COUNT);
  else if (hand.run || cursor !== STOCK_SPOT) hand.resize(cursor, command === 'more' ? 1 : -1);
  board.focus();
}

/** Escape undoes the innermost thing that is going on. With nothing going on it is left to the page. */
function cancel(scene: Scene, board: BoardView, hand: Hand): boolean {
  const { autoplay, review, hint, thinking, readonly } = scene.model;
  if (board.pointer.drag) board.pointer.cancel();
  else if (hand.run) hand.pick(null);
  else if (readonly) return false;
  else if (autoplay || thinking) scene.dispatch({ type: 'stop' });
  else if (review) scene.dispatch({ type: 'close-review' });
  else if (hint) scene.dispatch({ type: 'dismiss' });
  else return false;
  return true;
}

function runOnTable(command: Exclude<TableCommand, 'cancel'>, scene: Scene, board: BoardView): void {
  if (command === 'deal') board.choose(STOCK_SPOT);
  else if (command === 'help') scene.open(command);
  else if (command !== 'menu' && command !== 'new-game') sends(scene, command)();
  // A page with its own toolbar has its own way to start games and to change settings.
  else if (scene.model.toolbar === 'full' && (command === 'menu' || !scene.model.readonly)) scene.open(command);
}

/** Acts on a key that was pressed inside the table. Returns whether the key was one of ours. */
export function handleKey(event: KeyboardEvent, scene: Scene, board: BoardView, hand: Hand): boolean {
  const column = columnKey(event);
  if (column !== undefined) {
    board.focus(column);
    if (!event.repeat) board.choose(column);
    return true;
  }
  const onBoard = (event.target as Element).closest('.board') ? boardCommand(event) : undefined;
  const onTable = tableCommand(event);
  if (event.repeat && ONCE_A_PRESS.includes(onBoard ?? onTable ?? '')) return true;
  if (onTable === 'cancel') return cancel(scene, board, hand);
  if (onBoard) runOnBoard(onBoard, board, hand);
  else if (onTable) runOnTable(onTable, scene, board);
  return Boolean(onBoard ?? onTable);
}
