import { isRecord } from '../rules/errors.js';

const OFF_ON = [false, true] as const;

/** The values that each setting but `language` may take. The first is its default. */
export const SETTING_VALUES = {
  suits: [1, 2, 3, 4],
  difficulty: ['any', 'winnable', 'easy', 'medium', 'hard'],
  relaxed: OFF_ON,
  faceUp: OFF_ON,
  scoring: ['windows', 'aisleriot', 'none'],
  finish: ['offer', 'auto', 'off'],
  /** A tap sends a run to its best place, or selects it for a second tap. */
  tap: ['move', 'select'],
  stockSide: ['right', 'left'],
  theme: ['green', 'blue', 'wine', 'slate'],
  deck: ['standard', 'large', 'traditional'],
  cardBack: ['blue', 'red', 'green', 'black'],
  fourColour: OFF_ON,
  sound: OFF_ON,
  animation: ['normal', 'slow', 'fast', 'off'],
  /** The pace of the solver while it is watched. */
  watchSpeed: ['normal', 'slow', 'fast'],
  hideClock: OFF_ON,
  /** The "Can I still win?" light. It peeks, so a game played with it on is assisted. */
  winLight: OFF_ON,
} as const;

export type Settings = { -readonly [Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number] } & {
  /** A language tag, or `auto` for the page's language. */
  language: string;
};

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(Object.entries(SETTING_VALUES).map(([name, values]) => [name, values[0]])),
  language: 'auto',
} as Settings;

/** Any tag will do: the player may have chosen it on a page that loads other languages than this one does. */
export const isLanguageSetting = (value: unknown): value is string =>
  typeof value === 'string' && /^[a-z]{2,8}(-[a-z\d]{1,8}){0,5}$/i.test(value);

/** The entries of `value` that are settings with allowed values. */
export function knownSettings(value: unknown): Partial<Settings> {
  if (!isRecord(value)) return {};
  const known = Object.entries<readonly unknown[]>(SETTING_VALUES).filter(([name, all]) => all.includes(value[name]));
  const { language } = value;
  return {
    ...Object.fromEntries(known.map(([name]) => [name, value[name]])),
    ...(isLanguageSetting(language) && { language }),
  };
}

/** Whether a difficulty is one of the grades, and not just `any` or `winnable`. */
export const isGrade = (difficulty: unknown): difficulty is 'easy' | 'medium' | 'hard' =>
  difficulty === 'easy' || difficulty === 'medium' || difficulty === 'hard';
