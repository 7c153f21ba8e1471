import { Game, MAX_MOVES, type PlayedMove } from '../game/game.js';
import { score } from '../game/score.js';
import { knownSettings, type Settings } from '../game/settings.js';
import type { GameFacts } from '../game/state.js';
import { describe, isIntegerIn, SpiderError } from '../rules/errors.js';
import { formatPosition, parsePosition } from '../rules/notation.js';
import { MAX_DEAL } from '../rules/opening.js';
import type { Move, Position } from '../rules/position.js';
import {
  readFlag,
  readId,
  readInteger,
  readFile,
  readString,
  throwBadRecord,
  writeFile,
  type Fields,
} from './record.js';

/** `d` deals; `371` moves one card from column 3 to column 7; a leading `+` joins a move to the one before. */
const STEP = /^(\+?)(?:d|(\d)(\d)(\d\d?))$/;

const writeStep = ({ move, joined }: PlayedMove): string =>
  (joined ? '+' : '') + (move.type === 'deal' ? 'd' : `${move.from}${move.to}${move.count}`);

/** A game as plain data. docs/formats.md describes the fields. */
export type SaveFields = GameFacts['rules'] &
  Pick<GameFacts, 'id' | 'suits' | 'deal'> &
  Pick<Game, 'cursor' | 'actions' | 'undoCount' | 'hintCount' | 'elapsedMs' | 'assisted' | 'started' | 'everWon'> & {
    position?: string;
    coached?: boolean;
    moves: string;
  };

export function saveFields(game: Game): SaveFields {
  const { id, suits, deal, rules } = game.facts;
  const { cursor, actions, undoCount, hintCount, elapsedMs, assisted, started, everWon } = game;
  const position = deal ? undefined : formatPosition(game.positions[0]).replaceAll('\n', ' / ');
  const moves = game.steps.map(writeStep).join(' ');
  const coached = game.coached || undefined;
  const counters = { cursor, actions, undoCount, hintCount, elapsedMs, assisted, coached, started, everWon };
  return { id, suits, deal, position, relaxed: rules.relaxed, faceUp: rules.faceUp, moves, ...counters };
}

/** Wherever the save is opened, what has been peeked at is known. */
export const writeSave = (game: Game, scoring: Settings['scoring']): string =>
  writeFile('game', { ...saveFields(game), assisted: game.assisted || game.peeked, scoring });

/** Checks the type of each field. Whether they make a game is for `gameFrom` to find out. */
export function readSaveFields(fields: Fields): SaveFields {
  const isCustom = fields.deal === null;
  return {
    id: readId(fields, 'id'),
    // The cards of a custom position say how many suits it has.
    suits: isCustom && !isIntegerIn(fields.suits, 1, 4) ? 1 : readInteger(fields, 'suits', 1, 4),
    deal: isCustom ? null : readInteger(fields, 'deal', 1, MAX_DEAL),
    position: isCustom ? readString(fields, 'position') : undefined,
    relaxed: readFlag(fields, 'relaxed'),
    faceUp: readFlag(fields, 'faceUp'),
    moves: readString(fields, 'moves'),
    cursor: readInteger(fields, 'cursor'),
    actions: readInteger(fields, 'actions'),
    undoCount: readInteger(fields, 'undoCount'),
    hintCount: fields.hintCount === undefined ? 0 : readInteger(fields, 'hintCount'),
    elapsedMs: readInteger(fields, 'elapsedMs'),
    assisted: readFlag(fields, 'assisted'),
    coached: fields.coached === undefined ? undefined : readFlag(fields, 'coached'),
    started: readFlag(fields, 'started'),
    everWon: readFlag(fields, 'everWon'),
  };
}

export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) throw new SpiderError('too-large', `the game has more than the limit of ${MAX_MOVES} moves`);
}

function readStep(word: string, index: number): PlayedMove {
  const [, plus, from, to, count] =
    STEP.exec(word) ?? throwBadRecord(`move ${index + 1} is unreadable: ${describe(word)}`);
  const move: Move = from ? { type: 'move', from: +from, to: +to, count: +count } : { type: 'deal' };
  return { move, joined: plus !== '' && index > 0 };
}

/** Rebuilds a game by playing its moves, so nothing in it is taken on trust that can be checked. */
export function gameFrom(save: SaveFields): Game {
  const { id, suits, deal, relaxed, faceUp, undoCount, hintCount, elapsedMs, assisted } = save;
  const words = save.moves.match(/\S+/g) ?? [];
  checkMoveCount(words.length);
  const start = deal
    ? Game.dealt(suits, deal, { relaxed, faceUp }, id)
    : Game.custom(parsePosition(save.position!), relaxed, id);
  const game = start.playAll(words.map(readStep), ({ message }, index) =>
    throwBadRecord(`move ${index + 1}: ${message}`),
  );
  return game.with({
    cursor: readInteger(save, 'cursor', 0, words.length),
    actions: readInteger(save, 'actions', game.actions + undoCount),
    undoCount,
    hintCount,
    elapsedMs,
    assisted,
    coached: save.coached ?? false,
    started: save.started || game.started,
    everWon: save.everWon || game.everWon,
  });
}

export const readSave = (text: string): Game => gameFrom(readSaveFields(readFile('game', text)));

export interface Replay {
  game: GameFacts;
  position: Position;
  won: boolean;
  /** By the scoring that was in force when the game was saved. */
  score: number;
  moveCount: number;
  /** These three are the player's word: the moves do not prove them. */
  undoCount: number;
  hintCount: number;
  assisted: boolean;
}

/** Plays a saved game through on the rules, so that a server can check a claimed result. Throws if it is unsound. */
export function replay(savedText: string): Replay {
  const fields = readFile('game', savedText);
  const game = gameFrom(readSaveFields(fields));
  const scoring = knownSettings(fields).scoring ?? throwBadRecord(`scoring is unknown: ${describe(fields.scoring)}`);
  const { facts, position, won, cursor, undoCount, hintCount, assisted } = game;
  return { game: facts, position, won, score: score(game, scoring), moveCount: cursor, undoCount, hintCount, assisted };
}
