// A game as the library stores it: a save, with a label that says where and when it was played.

import type { Game } from '../game/game.js';
import { SETTING_VALUES } from '../game/settings.js';
import { describe } from '../rules/errors.js';
import { readFlag, readId, readInteger, readObject, readString, throwBadRecord, type Fields } from './record.js';
import { gameFrom, readSaveFields, saveFields, type SaveFields } from './save.js';

/** Where a game is played. An element finds its game again by this. */
export interface TablePlace {
  /** The element's `id`. Null in a game that version 1 stored, which has it only as part of the slot. */
  element: string | null;
  /** A hash of the element's `id` and of the game that its attributes ask for. */
  slot: string;
}

export interface LineMetadata extends TablePlace {
  /** Names this copy of the game. Each table that plays on in a game makes a copy of its own. */
  copy: string;
  /** The copies that this one was made from, each with its `playedAt` at the time. */
  replaces: Record<string, number>;
  /** The code of the link that brought the game, if that link had moves in it. */
  link: string | null;
  playedAt: number;
}

/** Plain data, which is quick to read. Only `openStored` plays the moves. */
export type StoredGame = SaveFields &
  LineMetadata &
  Pick<Game, 'givenUp' | 'foreign' | 'drawnFrom'> & { hinted: string; retry?: true; peeked?: true };

export function toStored(game: Game, { element, slot, copy, replaces, link, playedAt }: LineMetadata): StoredGame {
  const { givenUp, foreign, drawnFrom } = game;
  const label = { element, slot, copy, replaces, link, playedAt };
  return {
    ...saveFields(game),
    ...label,
    givenUp,
    foreign,
    drawnFrom,
    hinted: game.hinted.join(' '),
    ...(game.retry && { retry: true }),
    ...(game.peeked && { peeked: true }),
  };
}

/** Throws if a move is illegal. */
export function openStored(stored: StoredGame): Game {
  const { givenUp, foreign, drawnFrom, peeked = false } = stored;
  return gameFrom(stored).with({ givenUp, foreign, drawnFrom, peeked, hinted: stored.hinted.match(/\S+/g) ?? [] });
}

export function readStored(fields: Fields): StoredGame {
  const stringOrNull = (name: string): string | null => (fields[name] === null ? null : readString(fields, name));
  const drawnFrom = [...SETTING_VALUES.difficulty, null].find((each) => each === fields.drawnFrom);
  if (drawnFrom === undefined) throwBadRecord(`drawnFrom is unknown: ${describe(fields.drawnFrom)}`);
  const replaces = readObject(fields, 'replaces');
  return {
    ...readSaveFields(fields),
    element: stringOrNull('element'),
    slot: readId(fields, 'slot'),
    copy: readId(fields, 'copy'),
    replaces: Object.fromEntries(Object.keys(replaces).map((copy) => [copy, readInteger(replaces, copy)])),
    link: stringOrNull('link'),
    playedAt: readInteger(fields, 'playedAt'),
    givenUp: readFlag(fields, 'givenUp'),
    foreign: readFlag(fields, 'foreign'),
    drawnFrom,
    ...(fields.retry !== undefined && readFlag(fields, 'retry') && { retry: true }),
    ...(fields.peeked === true && { peeked: true }),
    hinted: readString(fields, 'hinted'),
  };
}

/** Version 1 kept a game under the name `game:SLOT:COPY`. */
export function readStoredV1(name: string, fields: Fields): StoredGame {
  const [, slot, copy] = name.split(':');
  const unknown = {
    element: null,
    replaces: {},
    link: null,
    givenUp: false,
    foreign: false,
    drawnFrom: null,
    hinted: '',
  };
  return readStored({ ...fields, ...unknown, slot, copy });
}
