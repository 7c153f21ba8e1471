// An entry of its own, which tells the build what kind of network this code expects. None of it ships.

import { COLUMNS, KING } from '../../position';
import { emptyColumn, FACE_DOWN, NO_RANK, stack, TURNED } from '../columns';
import { randomBelow, seedRandom } from '../random';
import { openView, startTable, view } from '../view';
import { describeColumn } from './column-features';
import { featureAt, featureCount } from './feature-list';
import { COLUMN_WIDTH, LEAK_BITS, TABLE_WIDTH, TOP_WIDTH, WEIGHT_COUNT } from './shape';
import { describeGame, describeTable } from './table-features';

export {
  COLUMN_WIDTH,
  OUTPUTS,
  SHARE_MATRIX,
  TABLE_ROWS,
  TABLE_WIDTH,
  TOP_BIASES,
  TOP_MATRIX,
  TOP_WIDTH,
  UNIT,
  WEIGHT_COUNT,
} from './shape';

const POSITIONS = 2000;

let hash: u32 = 0;

function mix(value: i32): void {
  hash = rotl<u32>((hash ^ value) * 0x9e3779b1, 13);
}

function mixFeatures(): void {
  for (let index = 0; index < featureCount; index++) mix(featureAt(index));
}

/** Not a position that a game could reach, but one with every kind of column. */
function makeUpPosition(): void {
  view.clear();
  view.rowsLeft = <u8>randomBelow(6);
  view.suits = <u8>(1 + randomBelow(4));
  for (let cards = randomBelow(60); cards > 0; cards--)
    view.countUnseen(randomBelow(view.suits) * 16 + 1 + randomBelow(KING), 1);
  openView(view);
  for (let index = 0; index < COLUMNS; index++) {
    let column = emptyColumn();
    for (let cards = randomBelow(10) - 4; cards > 0; cards--) column = stack(column, FACE_DOWN, NO_RANK, NO_RANK);
    for (let runs = randomBelow(6); runs > 0; runs--) {
      const high = column.isFaceUp && column.low > 1 && randomBelow(2) ? column.low - 1 : 1 + randomBelow(KING);
      column = stack(column, randomBelow(view.suits), high, max(high - randomBelow(1 + randomBelow(KING)), 1));
    }
    startTable.put(index, column.suit == FACE_DOWN ? stack(column, TURNED, NO_RANK, NO_RANK) : column);
  }
}

/** A hash of the layers' sizes and of the features of many positions. Renaming or rewording leaves it as it is. */
export function fingerprint(): u32 {
  seedRandom(1);
  hash = 0;
  mix(COLUMN_WIDTH);
  mix(TABLE_WIDTH);
  mix(TOP_WIDTH);
  mix(LEAK_BITS);
  mix(WEIGHT_COUNT);
  for (let position = 0; position < POSITIONS; position++) {
    makeUpPosition();
    for (let index = 0; index < COLUMNS; index++) {
      describeColumn(startTable.at(index));
      mixFeatures();
    }
    describeGame();
    mixFeatures();
    describeTable(startTable);
    mixFeatures();
  }
  return hash;
}
