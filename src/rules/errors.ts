/** Bad input, or an engine that cannot run. `code` is stable, for programs; the message names the cause, for people. */
export class SpiderError extends Error {
  override name = 'SpiderError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A short, safe rendering of any value, for error messages. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isIntegerIn = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export function refuseValue(code: string, field: string, expected: string, value: unknown): never {
  throw new SpiderError(code, `${field} must be ${expected}, not ${describe(value)}`);
}

export const checkInteger = (code: string, field: string, value: unknown, min: number, max: number): number =>
  isIntegerIn(value, min, max) ? value : refuseValue(code, field, `a whole number from ${min} to ${max}`, value);

export const checkBoolean = (code: string, field: string, value: unknown): boolean =>
  typeof value === 'boolean' ? value : refuseValue(code, field, 'true or false', value);
