// Checks what the page, a file or a link asks for.

import { Game } from '../../game/game.js';
import type { GameChoices } from '../../game/intent.js';
import { DEFAULT_SETTINGS, isGrade, isLanguageSetting, SETTING_VALUES, type Settings } from '../../game/settings.js';
import { isIntegerIn, isRecord, refuseValue, SpiderError } from '../../rules/errors.js';
import { parsePosition, saysRelaxed } from '../../rules/notation.js';
import { MAX_DEAL } from '../../rules/opening.js';
import type { Position } from '../../rules/position.js';
import { checkText } from '../../rules/text.js';
import { checkPosition } from '../../rules/validate.js';
import { linkCode, readLink } from '../../storage/link.js';
import { claimsToBe } from '../../storage/record.js';
import { readSave } from '../../storage/save.js';
import type { DealRequest, GameToOpen } from '../core/request.js';
import type { State } from '../core/state.js';

export const GAME_CHOICES = ['suits', 'difficulty', 'relaxed', 'faceUp'] as const;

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

/** New offers the kind of game that is on the table. If the page only asks for `winnable`, the player's grade holds. */
export function nextGame(state: State): GameChoices {
  const { game, chosenSettings } = state;
  const { suits, difficulty, relaxed, faceUp } = state.settings;
  const keepsGrade = difficulty === 'winnable' && isGrade(chosenSettings.difficulty);
  return {
    suits: SETTING_VALUES.suits.find((count) => count === game?.facts.suits) ?? suits,
    difficulty: keepsGrade ? chosenSettings.difficulty! : (game?.drawnFrom ?? difficulty),
    relaxed,
    faceUp,
  };
}

/** A link with moves in it is replayed. */
export function readLinkedGame(code: string): GameToOpen {
  const game = readLink(code);
  return game.guest ? { game, link: code, replays: true } : { game };
}

/** The game in a save, a shared link or position text. `relaxed` is for the last, unless it names that rule itself. */
export function readGame(text: string, relaxed: boolean): GameToOpen {
  const isRecordText = checkText('bad-record', text).trimStart().startsWith('{') || claimsToBe('game', text);
  if (isRecordText) {
    const game = readSave(text);
    return { game, resumed: game.started };
  }
  const code = linkCode(text);
  return code === null
    ? { game: Game.custom(parsePosition(text), relaxed || saysRelaxed(text)) }
    : readLinkedGame(code);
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
