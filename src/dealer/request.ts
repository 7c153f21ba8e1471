import { Game } from '../game/game.js';
import type { GameChoices } from '../game/intent.js';
import { SETTING_VALUES } from '../game/settings.js';
import { isIntegerIn, isRecord, refuseValue, SpiderError } from '../rules/errors.js';
import { parsePosition } from '../rules/notation.js';
import { MAX_DEAL } from '../rules/opening.js';
import type { Position } from '../rules/position.js';
import { checkText } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { linkCode, readLink } from '../storage/link.js';
import { claimsToBe } from '../storage/record.js';
import { readSave } from '../storage/save.js';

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

export interface GameRequest {
  choices: Partial<GameChoices>;
  deal?: number | 'daily' | null;
  position?: Position;
}

/** A game about to be laid out, and how it came. */
export interface Arrival {
  game: Game;
  resumed?: boolean;
  /** It came by a link, and is replayed. */
  shared?: boolean;
  /** A reload would bring it back as it is, from storage or from the page's request, so it need not be saved yet. */
  kept?: boolean;
  /** What its number was drawn from, if it was drawn. */
  difficulty?: GameChoices['difficulty'];
}

/** The deal number of a day in the player's own time zone: YYYYMMDD. */
export const dealOfDay = (day: Date): number => day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();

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
export function readRequest(options: unknown = {}): GameRequest {
  if (!isRecord(options)) refuseValue('bad-option', 'options', '{ suits, deal, position }', options);
  const given = GAME_CHOICES.filter((name) => options[name] !== undefined);
  const choices = given.map((name) => [name, readChoice<unknown>(name, SETTING_VALUES[name], options[name])]);
  const deal = options.deal === undefined || options.deal === null ? options.deal : readDeal(options.deal);
  const position = options.position === undefined ? undefined : readPosition(options.position);
  if (deal && position) throw new SpiderError('bad-option', 'give either deal or position, not both');
  return { choices: Object.fromEntries(choices), deal, position };
}

/**
 * The request for `game` again, with the `changed` choices taken from `wanted`. Null if that makes no difference.
 * `drawnFrom` is the difficulty that its number was drawn from, if it was drawn.
 */
export function redealRequest(
  game: Game,
  drawnFrom: GameChoices['difficulty'] | undefined,
  changed: (keyof GameChoices)[],
  wanted: GameChoices,
): GameRequest | null {
  const { suits, deal, rules } = game.facts;
  // Only the choices that shaped the game: a custom position has its own cards, and a named deal has no difficulty.
  const dealtWith = deal === null ? { relaxed: rules.relaxed } : { suits, ...rules, difficulty: drawnFrom };
  const choices = { ...dealtWith } as Partial<GameChoices>;
  const differing = changed.filter((name) => choices[name] !== undefined && choices[name] !== wanted[name]);
  if (differing.length === 0) return null;
  for (const name of differing) Object.assign(choices, { [name]: wanted[name] });
  if (deal === null) return { choices, position: game.positions[0] };
  // A number that was checked under other rules, or for other suits, is checked no longer.
  const needsCheck = choices.difficulty !== undefined && choices.difficulty !== 'any';
  return { choices, deal: needsCheck ? null : deal };
}

/** The game in a save, a shared link or position text. `relaxed` is for the last, which has no rules of its own. */
export function readGame(text: string, relaxed: boolean): Arrival {
  const isRecordText = checkText('bad-record', text).trimStart().startsWith('{') || claimsToBe('game', text);
  if (isRecordText) {
    const game = readSave(text);
    return { game, resumed: game.started };
  }
  const code = linkCode(text);
  return code === null ? { game: Game.custom(parsePosition(text), relaxed) } : { game: readLink(code), shared: true };
}
