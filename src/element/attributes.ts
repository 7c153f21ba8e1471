import { DEFAULT_OPTIONS, type TableOptions } from '../dealer/core/options.js';
import { readChoice, readDeal, readPosition } from '../dealer/start/read.js';
import { knownSettings, SETTING_VALUES } from '../game/settings.js';
import { refuseValue } from '../rules/errors.js';
import { saysRelaxed } from '../rules/notation.js';
import { linkCode } from '../storage/link.js';

/** Turns an attribute's text, or a property's value, into the value that is kept. Throws if it is a bad one. */
type Reader = (value: unknown, name: string) => unknown;

const plain = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);

const oneOf =
  (allowed: readonly (string | number)[]): Reader =>
  (value, name) =>
    allowed.find((choice) => String(choice) === plain(value)) ?? readChoice(name, allowed, value);

/** A boolean attribute is on when present, unless it says "false" as frameworks write it. */
const flag: Reader = (value) => plain(value) !== 'false' && (value === '' || Boolean(value));

/** Frameworks clear a text property by setting it to the empty string. */
const unlessEmpty =
  (read: Reader): Reader =>
  (value, name) =>
    value === '' ? undefined : read(value, name);

const text: Reader = unlessEmpty((value, name) => {
  if (typeof value === 'string' || typeof value === 'number' || value instanceof URL) return String(value);
  refuseValue('bad-option', name, 'text', value);
});

/** A date or a position is kept as it was given, so that the property reads back the same. */
const checkedBy =
  (check: (value: unknown) => unknown): Reader =>
  (value) => {
    const checked = check(value);
    return typeof value === 'string' && !/^\s*\d+\s*$/.test(value) ? value : checked;
  };

const cardImages: Reader = unlessEmpty((value, name) => {
  const address = text(value, name) as string;
  return address.includes('{card}') ? address : refuseValue('bad-option', name, 'an address that holds {card}', value);
});

const READERS = {
  suits: oneOf(SETTING_VALUES.suits),
  deal: unlessEmpty(checkedBy(readDeal)),
  difficulty: unlessEmpty(oneOf(SETTING_VALUES.difficulty)),
  startPosition: unlessEmpty(checkedBy(readPosition)),
  relaxed: flag,
  faceUp: flag,
  scoring: unlessEmpty(oneOf(SETTING_VALUES.scoring)),
  finish: unlessEmpty(oneOf(SETTING_VALUES.finish)),
  theme: unlessEmpty(oneOf(SETTING_VALUES.theme)),
  deck: unlessEmpty(oneOf(SETTING_VALUES.deck)),
  cardBack: unlessEmpty(oneOf(SETTING_VALUES.cardBack)),
  fourColour: flag,
  assist: unlessEmpty(oneOf(['full', 'hints', 'none'])),
  toolbar: unlessEmpty(oneOf(['full', 'none'])),
  readonly: flag,
  locked: flag,
  storage: unlessEmpty(oneOf(['local', 'none'])),
  storageKey: text,
  link: text,
  shareUrl: text,
  workerUrl: text,
  cardImages,
};

export type PropertyName = keyof typeof READERS;
export const PROPERTY_NAMES = Object.keys(READERS) as PropertyName[];

export const isPropertyName = (name: unknown): name is PropertyName => PROPERTY_NAMES.includes(name as PropertyName);

export const attributeOf = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** What the page has asked for through attributes and properties. A value that is not set is absent. */
export class PageRequest {
  readonly values: Partial<Record<PropertyName, unknown>> = {};
  /** What was last given for each, sound or not. */
  private readonly given: Partial<Record<PropertyName, unknown>> = {};

  constructor(private readonly onError: (message: string) => void) {}

  /** Returns whether the request changed. A bad value is reported, and counts as none. */
  set(name: PropertyName, given: unknown): boolean {
    if (Object.is(given, this.given[name]) && typeof given !== 'object') return false;
    this.given[name] = given;
    const before = JSON.stringify(this.values[name]);
    delete this.values[name];
    try {
      // Vue clears a property that holds a number by setting it to 0.
      const isUnset = given === null || given === undefined || (given === 0 && READERS[name] !== text);
      const value = isUnset ? undefined : READERS[name](given, attributeOf(name));
      if (value !== undefined) this.values[name] = value;
    } catch (error) {
      const { message } = error as Error;
      this.onError(name === 'startPosition' ? `start-position: ${message}` : message);
    }
    return JSON.stringify(this.values[name]) !== before;
  }

  /** `address` is the link to open if the page neither names one nor locks its game. */
  toOptions(id: string, address: string): TableOptions {
    const { values } = this;
    return {
      ...DEFAULT_OPTIONS,
      ...(values as Partial<TableOptions>),
      id,
      fixed: knownSettings(saysRelaxed(values.startPosition) ? { ...values, relaxed: true } : values),
      deal: values.deal === undefined ? undefined : readDeal(values.deal),
      startPosition: values.startPosition ? readPosition(values.startPosition) : undefined,
      link: linkCode((values.link as string | undefined) ?? (values.locked ? '' : address)) ?? undefined,
    };
  }
}
