import { checkBoolean, checkInteger, isRecord, refuseValue } from '../rules/errors.js';

const CODE = 'bad-option';

const throwBadOption = (field: string, expected: string, value: unknown): never =>
  refuseValue(CODE, field, expected, value);

/** An options argument, which may be left out. */
export function checkOptions(field: string, value: unknown): Record<string, unknown> {
  if (value === undefined || value === null) return {};
  return isRecord(value) ? value : throwBadOption(field, 'an object', value);
}

export function checkFlag(field: string, value: unknown, fallback: boolean): boolean {
  return value === undefined ? fallback : checkBoolean(CODE, field, value);
}

export function checkDuration(field: string, value: unknown): number | undefined {
  if (value === undefined || (typeof value === 'number' && value >= 0)) return value;
  return throwBadOption(field, 'a number of milliseconds, 0 or more', value);
}

export function checkCallback<Callback>(field: string, value: Callback): Callback {
  return value === undefined || typeof value === 'function' ? value : throwBadOption(field, 'a function', value);
}

export function checkUrl(field: string, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return (typeof value === 'string' && value) || value instanceof URL
    ? String(value)
    : throwBadOption(field, 'a URL', value);
}

function checkSignal(value: unknown): AbortSignal | undefined {
  // Not instanceof: the signal may come from another window.
  const isSignal = isRecord(value) && 'aborted' in value && typeof value.addEventListener === 'function';
  if (value === undefined || isSignal) return value as AbortSignal | undefined;
  return throwBadOption('signal', 'an AbortSignal', value);
}

function checkBudget(value: unknown): number | undefined {
  if (value === undefined || value === Infinity) return value;
  return checkInteger(CODE, 'maxPositions', value, 1, Number.MAX_SAFE_INTEGER);
}

export interface SearchOptions {
  relaxed: boolean;
  /** May be `Infinity`. */
  maxPositions?: number;
  signal?: AbortSignal;
}

/** The options that every search has. */
export function checkSearchOptions(options: unknown): SearchOptions {
  const { relaxed, maxPositions, signal } = checkOptions('options', options);
  return {
    relaxed: checkFlag('relaxed', relaxed, false),
    maxPositions: checkBudget(maxPositions),
    signal: checkSignal(signal),
  };
}
