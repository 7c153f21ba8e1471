import { Game } from '../game/game.js';
import type { GameChoices } from '../game/intent.js';
import type { Notice } from '../game/model.js';
import { DEFAULT_SETTINGS, isLanguageSetting, SETTING_VALUES, type Settings } from '../game/settings.js';
import { isIntegerIn, isRecord, refuseValue, SpiderError } from '../rules/errors.js';
import { parsePosition } from '../rules/notation.js';
import { MAX_DEAL } from '../rules/opening.js';
import type { Position } from '../rules/position.js';
import { checkText } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { linkCode, readLink } from '../storage/link.js';
import { claimsToBe } from '../storage/record.js';
import { readSave } from '../storage/save.js';
import type { LineMetadata } from '../storage/stored-game.js';

export const GAME_CHOICES = ['suits', 'difficulty', 'relaxed', 'faceUp'] as const;

/** What `newGame` takes. What is left out comes from the attributes, then the player's settings. */
export interface NewGameOptions {
  /** 1 to 4. */
  suits?: number;
  /** A number, `daily`, or a date such as `2026-03-01`. Null asks for a random deal whatever the attributes say. */
  deal?: number | string | null;
  /** A position or its text, in place of a deal. */
  position?: Position | string;
  difficulty?: GameChoices['difficulty'];
  relaxed?: boolean;
  faceUp?: boolean;
}

export interface DealRequest {
  choices: Partial<GameChoices>;
  deal?: number | 'daily' | null;
  position?: Position;
  /** The difficulty that `deal` was drawn from, if it was. */
  drawnFrom?: Game['drawnFrom'];
}

/** Which game is to go on the table. Unless `givesUp` is on, the one that is there is put aside. */
export type StartRequest = { givesUp?: boolean } & (
  | /** The one that the page's options ask for. */ { kind: 'page' }
  | { kind: 'restart' }
  | ({ kind: 'deal' } & DealRequest)
  | { kind: 'game'; arrival: GameToOpen }
);

/** A game about to be laid out, and how it came. */
export interface GameToOpen {
  game: Game;
  resumed?: boolean;
  /** Its label, if it comes from storage. */
  label?: LineMetadata;
  /** The code of the link that brought it, if that had moves in it. */
  link?: string;
  /** The page names it, so a reload would bring it back as it is, and it need not be saved yet. */
  named?: boolean;
  showAs?: 'replay' | 'review';
  /** With `review`: the game to go back to when that closes. */
  returnTo?: GameToOpen;
  notice?: Notice;
}

function isCalendarDate(text: string): boolean {
  // Date rolls 30 February over into March, so a real date is one that comes back unchanged.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

export function readDeal(value: unknown): number | 'daily' {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  if (text === 'daily') return text;
  const deal = /^\d+$/.test(text) || isCalendarDate(text) ? Number(text.replaceAll('-', '')) : value;
  if (isIntegerIn(deal, 1, MAX_DEAL)) return deal;
  const allowed = `a whole number from 1 to ${MAX_DEAL}, "daily" or a date such as 2026-03-01`;
  refuseValue('bad-deal', 'deal', allowed, value);
}

export const readPosition = (value: unknown): Position =>
  typeof value === 'string' ? parsePosition(value) : checkPosition(value);

export function readChoice<Value>(name: string, allowed: readonly Value[], value: unknown): Value {
  if (allowed.includes(value as Value)) return value as Value;
  const code = name === 'suits' ? 'bad-suits' : 'bad-option';
  refuseValue(code, name, `one of ${allowed.join(', ')}`, value);
}

/** Checks the argument of `newGame`. */
export function readRequest(options: unknown = {}): DealRequest {
  if (!isRecord(options)) refuseValue('bad-option', 'options', '{ suits, deal, position }', options);
  const given = GAME_CHOICES.filter((name) => options[name] !== undefined);
  const choices = given.map((name) => [name, readChoice<unknown>(name, SETTING_VALUES[name], options[name])]);
  const deal = options.deal === undefined || options.deal === null ? options.deal : readDeal(options.deal);
  const position = options.position === undefined ? undefined : readPosition(options.position);
  if (deal && position) throw new SpiderError('bad-option', 'give either deal or position, not both');
  return { choices: Object.fromEntries(choices), deal, position };
}

/** The request for `game` again, with the `changed` choices taken from `wanted`. Null if that makes no difference. */
export function redealRequest(game: Game, changed: (keyof GameChoices)[], wanted: GameChoices): DealRequest | null {
  const { suits, deal, rules } = game.facts;
  // Only the choices that shaped the game: a custom position has its own cards, and a named deal has no difficulty.
  const dealtWith =
    deal === null ? { relaxed: rules.relaxed } : { suits, ...rules, difficulty: game.drawnFrom ?? undefined };
  const choices = { ...dealtWith } as Partial<GameChoices>;
  const differing = changed.filter((name) => choices[name] !== undefined && choices[name] !== wanted[name]);
  if (differing.length === 0) return null;
  for (const name of differing) Object.assign(choices, { [name]: wanted[name] });
  if (deal === null) return { choices, position: game.positions[0] };
  // A number that was checked under other rules, or for other suits, is checked no longer.
  const needsCheck = choices.difficulty !== undefined && choices.difficulty !== 'any';
  return needsCheck ? { choices, deal: null } : { choices, deal, drawnFrom: choices.difficulty };
}

/** A link with moves in it is replayed. */
export function readLinkedGame(code: string): GameToOpen {
  const game = readLink(code);
  return game.started ? { game, link: code, showAs: 'replay' } : { game };
}

/** The game in a save, a shared link or position text. `relaxed` is for the last, which has no rules of its own. */
export function readGame(text: string, relaxed: boolean): GameToOpen {
  const isRecordText = checkText('bad-record', text).trimStart().startsWith('{') || claimsToBe('game', text);
  if (isRecordText) {
    const game = readSave(text);
    return { game, resumed: game.started };
  }
  const code = linkCode(text);
  return code === null ? { game: Game.custom(parsePosition(text), relaxed) } : readLinkedGame(code);
}

/** Checks what is assigned to the element's `settings`. A setting that is undefined goes back to its default. */
export function readSettingChanges(changes: unknown): Partial<Settings> {
  if (!isRecord(changes)) refuseValue('bad-option', 'settings', 'an object', changes);
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(DEFAULT_SETTINGS, name)) refuseValue('bad-option', 'each key', 'the name of a setting', name);
    if (value === undefined) continue;
    if (name !== 'language') readChoice<unknown>(name, SETTING_VALUES[name as keyof typeof SETTING_VALUES], value);
    else if (!isLanguageSetting(value)) refuseValue('bad-option', name, '"auto" or a language tag such as "de"', value);
  }
  return { ...changes };
}
