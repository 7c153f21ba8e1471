// Spells a step out as single moves.

import { COLUMNS } from '../../position';
import { TURNED } from '../columns';
import { isInHistory } from '../history';
import { Table, TABLE_BYTES } from '../table';
import { carryStep, isSwap, MAX_STEPS, runsOn, Step, stepFrom, StepList, stepRank, stepTo, takeStep } from './step';

/** How spelling a step out ended. */
export enum Route {
  Finished,
  /** A card turned, perhaps before the step's last move. */
  Turned,
  /** A run went home before the step's last move, or the list is full. The rest of the step cannot follow. */
  Interrupted,
  /** It came to a position in the history. */
  Barred,
}

const table = changetype<Table>(memory.data(TABLE_BYTES));
let moves = changetype<StepList>(0);
let route = Route.Finished;
let sentHome = false;
let stopsAtTurn = true;

function bit(column: i32): i32 {
  return 1 << column;
}

/** Whether the next move may be made. */
function goesOn(): bool {
  if (route == Route.Finished && (sentHome || moves.length == MAX_STEPS)) route = Route.Interrupted;
  return route == Route.Finished;
}

function move(from: i32, to: i32, rank: i32): void {
  const cards = table.at(from).size + table.at(to).size;
  const step = carryStep(from, to, rank);
  takeStep(table, step);
  moves.push(step);
  sentHome = table.at(from).size + table.at(to).size < cards;
  if (stopsAtTurn && (table.at(from).suit == TURNED || table.at(to).suit == TURNED)) route = Route.Turned;
  else if (isInHistory(table.hash())) route = Route.Barred;
}

/** The first column outside the set `busy` that takes this rank, or -1. */
function takerOf(rank: i32, busy: i32): i32 {
  for (let index = 0; index < COLUMNS; index++)
    if (!(busy & bit(index)) && table.at(index).low == rank + 1) return index;
  return -1;
}

function emptyColumns(busy: i32): i32 {
  let columns = 0;
  for (let index = 0; index < COLUMNS; index++) if (table.at(index).isEmpty) columns |= bit(index);
  return columns & ~busy;
}

/** Of the runs with these heads, the head of the deepest that should be set aside first, with all that lie on it. */
function rankToSetAside(heads: i32, busy: i32): i32 {
  let parkable = 0;
  for (let rest = heads; rest; rest &= rest - 1) if (takerOf(ctz(rest), busy) >= 0) parkable |= rest & -rest;
  const empties = popcnt(emptyColumns(busy));
  if (popcnt(heads & ~parkable) <= empties) return ctz(heads);
  if (parkable) return ctz(parkable);
  // Too few places for a run each: as in the Tower of Hanoi, several runs are rebuilt in one empty column.
  assert(empties > 0);
  for (let runs = min(1 << (empties - 1), popcnt(heads) - empties + 1); runs > 1; runs--) heads &= heads - 1;
  return ctz(heads);
}

/** A column outside `busy` where cards from this rank down can wait. */
function parkingPlace(rank: i32, busy: i32): i32 {
  const taker = takerOf(rank, busy);
  assert(taker >= 0 || emptyColumns(busy));
  return taker >= 0 ? taker : ctz(emptyColumns(busy));
}

/** Leaves every other column as it was, and does not touch those in the set `reserved`. */
function carry(from: i32, to: i32, rank: i32, reserved: i32): void {
  if (!goesOn()) return;
  const heads = runsOn(table.at(from), rank);
  if (!heads) return move(from, to, rank);
  const busy = reserved | bit(from) | bit(to);
  const aside = rankToSetAside(heads, busy);
  const place = parkingPlace(aside, busy);
  carry(from, place, aside, reserved | bit(to));
  carry(from, to, rank, reserved);
  carry(place, to, aside, reserved | bit(from));
}

function swap(first: i32, second: i32, rank: i32): void {
  // The first side moves twice, so it should be the simpler one.
  if (popcnt(runsOn(table.at(first), rank)) > popcnt(runsOn(table.at(second), rank))) return swap(second, first, rank);
  const place = parkingPlace(rank, bit(first) | bit(second));
  carry(first, place, rank, bit(second));
  carry(second, first, rank, bit(place));
  carry(place, second, rank, bit(first));
}

/** Adds the step's moves to `list`, and makes them on `position`. A plan stops to look at a card that it turns. */
export function spellStep(position: Table, step: Step, list: StepList, isPlan: bool = true): Route {
  stopsAtTurn = isPlan;
  table.copyFrom(position);
  moves = list;
  route = Route.Finished;
  sentHome = false;
  if (isSwap(step)) swap(stepFrom(step), stepTo(step), stepRank(step));
  else carry(stepFrom(step), stepTo(step), stepRank(step), 0);
  position.copyFrom(table);
  return route;
}
