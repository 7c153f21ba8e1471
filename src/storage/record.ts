import { checkBoolean, isIntegerIn, isRecord, refuseValue, SpiderError } from '../rules/errors.js';
import { checkText } from '../rules/text.js';

/** The version of every format that this release writes. */
export const VERSION = 1;

export type Kind = 'game' | 'statistics' | 'settings' | 'data';
export type Fields = Record<string, unknown>;

const CODE = 'bad-record';
const formatName = (kind: Kind): string => `spider-solitaire-${kind}`;

export function refuse(message: string): never {
  throw new SpiderError(CODE, message);
}

export function checkVersion(version: unknown): void {
  if (version === VERSION) return;
  if (!isIntegerIn(version, VERSION, Infinity)) refuseValue(CODE, 'version', String(VERSION), version);
  throw new SpiderError('newer-version', `version ${version} comes from a newer release; this one reads ${VERSION}`);
}

export const writeRecord = (kind: Kind, fields: object): string =>
  JSON.stringify({ format: formatName(kind), version: VERSION, ...fields }, null, 1);

/** Whether `text` says that it is a record of this kind, sound or not. */
export const claimsToBe = (kind: Kind, text: string): boolean => text.includes(`"${formatName(kind)}"`);

export function readRecord(kind: Kind, text: string): Fields {
  // Mail wraps lines and adds greetings, and editors add marks and odd spaces. No record gives those a meaning.
  const json = checkText(CODE, text)
    .slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
    .replace(/\s+/g, ' ');
  let fields: Fields;
  try {
    fields = JSON.parse(json);
  } catch {
    refuse('the text is cut short or damaged: it is not valid JSON');
  }
  if (fields.format !== formatName(kind)) refuse(`format must be "${formatName(kind)}"`);
  checkVersion(fields.version);
  return fields;
}

export function readInteger(fields: Fields, name: string, min = 0, max = Number.MAX_SAFE_INTEGER): number {
  const value = fields[name];
  if (isIntegerIn(value, min, max)) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return refuseValue(CODE, name, `a whole number ${range}`, value);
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
