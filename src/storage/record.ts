import { checkBoolean, describe, isIntegerIn, isRecord, refuseValue, SpiderError } from '../rules/errors.js';
import { checkText } from '../rules/text.js';

/** The version that this release writes of each format. It also reads all earlier ones. */
const VERSIONS = { game: 1, line: 1, statistics: 1, settings: 1, results: 2, baseline: 2, progress: 1, data: 3 };

/** The largest date, stamp or count. One more than it can still be stored exactly. */
export const MAX_COUNT = 999_999_999_999_999;

/** An export holds every result, so it may be larger than any other text. */
const MAX_DATA_SIZE = 10_000_000;

export type Kind = keyof typeof VERSIONS;
export type Fields = Record<string, unknown>;

const CODE = 'bad-record';
const formatName = (kind: Kind): string => `spider-solitaire-${kind}`;

export function throwBadRecord(message: string): never {
  throw new SpiderError(CODE, message);
}

export function checkVersion(version: unknown, latest: number): void {
  if (isIntegerIn(version, 1, latest)) return;
  if (!isIntegerIn(version, 1, Infinity)) refuseValue(CODE, 'version', String(latest), version);
  throw new SpiderError('newer-version', `version ${version} comes from a newer release; this one reads ${latest}`);
}

export function checkDataSize(size: number): void {
  if (size > MAX_DATA_SIZE) throw new SpiderError('too-large', 'the data is larger than the limit of 10 MB');
}

export const headerOf = (kind: Kind): { format: string; version: number } => ({
  format: formatName(kind),
  version: VERSIONS[kind],
});

export const writeRecord = (kind: Kind, fields: object): string => JSON.stringify({ ...headerOf(kind), ...fields });

/** A file is laid out in lines, for people and for mail. */
export const writeFile = (kind: Kind, fields: object): string =>
  JSON.stringify({ ...headerOf(kind), ...fields }, null, 1);

/** Whether `text` says that it is a record of this kind, sound or not. */
export const claimsToBe = (kind: Kind, text: string): boolean => text.includes(`"${formatName(kind)}"`);

export function parseFields(text: string): Fields {
  try {
    const fields: unknown = JSON.parse(text);
    if (isRecord(fields)) return fields;
  } catch {
    // The parser's own words would mean nothing to a player.
  }
  throwBadRecord('the text is cut short or damaged: it is not valid JSON');
}

export function readRecord(kind: Kind, text: string): Fields {
  const fields = parseFields(text);
  if (fields.format !== formatName(kind)) throwBadRecord(`format must be "${formatName(kind)}"`);
  checkVersion(fields.version, VERSIONS[kind]);
  return fields;
}

export function readFile(kind: Kind, text: string): Fields {
  if (kind === 'data' && typeof text === 'string') checkDataSize(text.length);
  else checkText(CODE, text);
  // Mail wraps lines and adds greetings, and editors add marks and odd spaces. No record gives those a meaning.
  return readRecord(kind, text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/\s+/g, ' '));
}

export function readInteger(fields: Fields, name: string, min = 0, max = Number.MAX_SAFE_INTEGER): number {
  const value = fields[name];
  if (isIntegerIn(value, min, max)) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return refuseValue(CODE, name, `a whole number ${range}`, value);
}

export const readCount = (fields: Fields, name: string): number => readInteger(fields, name, 0, MAX_COUNT);

export function readCounts(fields: Fields, name: string): Record<string, number> {
  const counts = readObject(fields, name);
  return Object.fromEntries(Object.keys(counts).map((key) => [key, readCount(counts, key)]));
}

export const readFlag = (fields: Fields, name: string): boolean => checkBoolean(CODE, name, fields[name]);

export function readString(fields: Fields, name: string): string {
  const value = fields[name];
  return typeof value === 'string' ? value : refuseValue(CODE, name, 'a string', value);
}

export function readObject(fields: Fields, name: string): Fields {
  const value = fields[name];
  return isRecord(value) ? value : refuseValue(CODE, name, 'an object', value);
}

export function readId(fields: Fields, name: string): string {
  const id = readString(fields, name);
  if (!/^[a-z\d]{1,32}$/.test(id))
    throwBadRecord(`${name} must be up to 32 small letters and digits, not ${describe(id)}`);
  return id;
}

export function readList(fields: Fields, name: string): unknown[] {
  const value = fields[name];
  return Array.isArray(value) ? value : refuseValue(CODE, name, 'a list', value);
}
