import { Game, MAX_MOVES, type Step } from '../game/game.js';
import { score } from '../game/score.js';
import { knownSettings, type Settings } from '../game/settings.js';
import type { GameFacts } from '../game/state.js';
import { describe, SpiderError } from '../rules/errors.js';
import { formatPosition, parsePosition } from '../rules/notation.js';
import { MAX_DEAL } from '../rules/opening.js';
import type { Move, Position } from '../rules/position.js';
import { readFlag, readInteger, readRecord, readString, refuse, writeRecord, type Fields } from './record.js';

/** `d` deals; `371` moves one card from column 3 to column 7; a leading `+` joins a move to the one before. */
const STEP = /^(\+?)(?:d|(\d)(\d)(\d\d?))$/;

const writeStep = ({ move, joined }: Step): string =>
  (joined ? '+' : '') + (move.type === 'deal' ? 'd' : `${move.from}${move.to}${move.count}`);

export const writeSave = (game: Game, scoring: Settings['scoring'], extra?: object): string =>
  writeRecord('game', {
    id: game.facts.id,
    suits: game.facts.suits,
    deal: game.facts.deal,
    position: game.facts.deal ? undefined : formatPosition(game.positions[0]).replaceAll('\n', ' / '),
    ...game.facts.rules,
    scoring,
    moves: game.steps.map(writeStep).join(' '),
    cursor: game.cursor,
    actions: game.actions,
    undoCount: game.undoCount,
    elapsedMs: game.elapsedMs,
    assisted: game.assisted,
    started: game.started,
    everWon: game.everWon,
    ...extra,
  });

export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) throw new SpiderError('too-large', `the game has more than the limit of ${MAX_MOVES} moves`);
}

function readOpening(fields: Fields): Game {
  const id = readString(fields, 'id');
  if (!/^[a-z\d]{1,32}$/.test(id)) refuse(`id must be up to 32 small letters and digits, not ${describe(id)}`);
  const rules = { relaxed: readFlag(fields, 'relaxed'), faceUp: readFlag(fields, 'faceUp') };
  if (fields.deal === null) return Game.custom(parsePosition(readString(fields, 'position')), rules.relaxed, id);
  return Game.dealt(readInteger(fields, 'suits', 1, 4), readInteger(fields, 'deal', 1, MAX_DEAL), rules, id);
}

function playWord(game: Game, word: string): void {
  const place = `move ${game.cursor + 1}`;
  const [, plus, from, to, count] = STEP.exec(word) ?? refuse(`${place} is unreadable: ${describe(word)}`);
  const move: Move = from ? { type: 'move', from: +from, to: +to, count: +count } : { type: 'deal' };
  try {
    game.play(move, plus !== '' && game.canUndo);
  } catch (error) {
    refuse(`${place}: ${(error as Error).message}`);
  }
}

/** Rebuilds a game by playing its moves, so nothing in it is taken on trust that can be checked. */
export function gameFrom(fields: Fields): Game {
  const words = readString(fields, 'moves').match(/\S+/g) ?? [];
  checkMoveCount(words.length);
  const game = readOpening(fields);
  for (const word of words) playWord(game, word);
  game.cursor = readInteger(fields, 'cursor', 0, words.length);
  game.undoCount = readInteger(fields, 'undoCount');
  game.actions = readInteger(fields, 'actions', game.actions + game.undoCount);
  game.elapsedMs = readInteger(fields, 'elapsedMs');
  game.assisted = readFlag(fields, 'assisted');
  game.started = readFlag(fields, 'started') || game.started;
  game.everWon = readFlag(fields, 'everWon') || game.everWon;
  return game;
}

export const readSave = (text: string): Game => gameFrom(readRecord('game', text));

export interface Replay {
  game: GameFacts;
  position: Position;
  won: boolean;
  /** By the scoring that was in force when the game was saved. */
  score: number;
  moveCount: number;
}

/** Plays a saved game through on the rules, so that a server can check a claimed result. Throws if it is unsound. */
export function replay(savedText: string): Replay {
  const fields = readRecord('game', savedText);
  const game = gameFrom(fields);
  const scoring = knownSettings(fields).scoring ?? refuse(`scoring is unknown: ${describe(fields.scoring)}`);
  const { facts, position, won, cursor } = game;
  return { game: facts, position, won, score: score(game, scoring), moveCount: cursor };
}
