// One line of moves in a game, as it is stored and exported: a save, and where and when it was played.

import type { Game, Help } from '../game/game.js';
import type { GameStatus } from '../game/library.js';
import { knownSettings } from '../game/settings.js';
import { describe } from '../rules/errors.js';
import { readCount, readCounts, readFlag, readId, readInteger, readString, throwBadRecord } from './record.js';
import { headerOf, type Fields } from './record.js';
import type { Revision } from './revision.js';
import { gameFrom, readSaveFields, saveFields, type SaveFields } from './save.js';

/** Where a game is played. An element finds its game again by this. */
export interface TablePlace {
  /** The element's `id`. Null in a game of version 1, which has it only as part of the slot. */
  element: string | null;
  /** A hash of the element's `id` and of the game that its attributes ask for. */
  slot: string;
  /** How many elements before it on the page have the same slot. Null in a game from before that was noted. */
  twin: number | null;
  locked: boolean;
  /** The code of the link that brought the game, if that link had moves in it. */
  link: string | null;
}

/** What a line has in every release, so that a later release's can be kept and passed on unread. */
export interface AnyLine {
  version: number;
  id: string;
  revision: Revision;
}

/** A line of any release, with its key. */
export type LineRecord = AnyLine & { key: string };

/** Plain data, which is quick to read. Only `gameIn` plays the moves. */
export interface Line extends AnyLine, SaveFields, TablePlace, Pick<Game, 'guest' | 'peeked'> {
  /** A stamp, by which lines are sorted. `playedAt` is only shown. */
  order: number;
  playedAt: number;
  status: GameStatus;
  everGivenUp: boolean;
  /** It was begun when these cards had already been won in this place. */
  afterWin: boolean;
  drawnFrom: string | null;
  hinted: string;
  asked: string;
}

/** A line with its key, which only this device knows. One that is not in the library has ''. */
export type StoredLine = Line & { key: string };

export const LINE_HEADER = headerOf('line');

export const isReadable = <Given extends AnyLine>(line: Given): line is Given & Line =>
  line.version === LINE_HEADER.version;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

export const helpIn = (line: Line): Help => ({ ...line, hinted: wordsOf(line.hinted), asked: wordsOf(line.asked) });

export function helpFields(help: Help): Pick<Line, keyof Help> {
  const { assisted, peeked, hintCount, hinted, asked } = help;
  const coached = help.coached || undefined;
  return { assisted, peeked, coached, hintCount, hinted: hinted.join(' '), asked: asked.join(' ') };
}

/** A game as a line that has never been stored. A win is stored whole, even if it is undone for now. */
export function lineOf(game: Game, place: TablePlace): StoredLine {
  const { endsInWin, givenUp, guest, drawnFrom } = game;
  return {
    key: '',
    ...LINE_HEADER,
    ...saveFields(endsInWin ? game.with({ cursor: game.steps.length }) : game),
    ...helpFields(game),
    ...place,
    revision: {},
    order: 0,
    playedAt: 0,
    status: endsInWin ? 'won' : givenUp ? 'given-up' : 'playing',
    everGivenUp: givenUp,
    afterWin: false,
    guest,
    drawnFrom,
  };
}

/** Throws if a move is illegal. */
export function gameIn(line: Line): Game {
  const drawnFrom = knownSettings({ difficulty: line.drawnFrom }).difficulty ?? null;
  return gameFrom(line)
    .withHelpOf(helpIn(line))
    .with({ givenUp: line.status === 'given-up', guest: line.guest, drawnFrom });
}

/** Fields that this release does not know stay as they are. */
export function readLine(fields: Fields): AnyLine {
  const version = readInteger(fields, 'version', 1);
  const line = { ...fields, version, id: readId(fields, 'id'), revision: readCounts(fields, 'revision') };
  if (version > LINE_HEADER.version) return line;

  if (!['playing', 'won', 'given-up'].includes(fields.status as string))
    throwBadRecord(`status is unknown: ${describe(fields.status)}`);
  for (const name of ['order', 'playedAt']) readCount(fields, name);
  for (const name of ['locked', 'everGivenUp', 'afterWin', 'guest', 'peeked']) readFlag(fields, name);
  for (const name of ['slot', 'hinted', 'asked']) readString(fields, name);
  for (const name of ['element', 'link', 'drawnFrom']) if (fields[name] !== null) readString(fields, name);
  if (fields.twin !== null) readCount(fields, 'twin');
  return { ...line, ...readSaveFields(fields) };
}

export const withoutKey = (line: AnyLine & { key?: string }): AnyLine => ({ ...line, ...{ key: undefined } });

export const textOf = (line: AnyLine & Partial<StoredLine>): string => JSON.stringify(withoutKey(line));
