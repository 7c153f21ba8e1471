import { isRecord, refuseValue } from '../rules/errors.js';
import { table } from './english/table.js';
import type { Pack, Plural, SentenceKey } from './packs/en.js';

/** A sentence of a file of its own, such as `analysis.title`. */
type AddOnKey = `${string}.${string}`;

/** A language's sentences. Any sentence may be given as plural forms, and any that is left out is said in English. */
export type Messages = Partial<Pack> & Record<AddOnKey, string | Plural>;

export type { SentenceKey };

const CODE = 'bad-language';

const languages = new Map<string, Messages>([['en', table]]);
/** The languages that the page has added or reworded. */
const added = new Set<string>();

/** Each is called when a language is added. */
export const languageWatchers = new Set<() => void>();

/** Until ./english/index.ts has been imported, it lacks the overlays' sentences. */
const english = (): Messages => languages.get('en')!;

const isText = (value: unknown): boolean => typeof value === 'string';

const isSentence = (value: unknown): boolean =>
  isText(value) || (isRecord(value) && 'other' in value && Object.values(value).every(isText));

/** Throws if a message has the wrong shape. */
function readMessages(messages: Messages): Messages {
  if (!isRecord(messages)) refuseValue(CODE, 'messages', 'an object', messages);
  for (const [key, value] of Object.entries(messages)) {
    if (isRecord(value) && !isText(value.other)) refuseValue(CODE, `messages.${key}.other`, 'a string', value.other);
    if (!isSentence(value)) refuseValue(CODE, `messages.${key}`, 'a string, or plural forms', value);
  }
  return messages;
}

/** The one spelling that a language is kept under, such as `fil` for "TL". Undefined if `tag` is malformed. */
export function canonicalTag(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).baseName.toLowerCase();
  } catch {
    return undefined;
  }
}

/** The languages that `tag` builds on, and itself: `pt` and `pt-br` for "pt-BR". */
function prefixesOf(tag: string): string[] {
  const subtags = tag.trim().split(/[-_]/);
  return subtags.map((_, index) => canonicalTag(subtags.slice(0, index + 1).join('-')) ?? '');
}

/** Adds a language, or rewords one, for every element whose nearest `lang` is `tag` or a variant of it. */
export function addLanguage(tag: string, messages: Messages): void {
  const name = canonicalTag(tag) ?? refuseValue(CODE, 'tag', 'a language tag such as "pt-BR"', tag);
  languages.set(name, { ...languages.get(name), ...readMessages(messages) });
  added.add(name);
  for (const notify of languageWatchers) notify();
}

/**
 * What the player may choose from on a page in `pageTag`: its own language first, then those that it has added, and
 * English. There is no choice unless it has added a language other than its own.
 */
export function languageChoices(pageTag: string): string[] {
  const prefixes = prefixesOf(pageTag);
  const own = prefixes.findLast((tag) => languages.has(tag) || tag === 'ru') ?? 'en';
  const isOther = (tag: string): boolean => tag !== own && !prefixes.includes(tag);
  return [...added].some(isOther) ? [own, ...[...new Set([...added, 'en'])].filter(isOther)] : [];
}

/** Russian is built in, but only those who read it wait for it. The page may have added all of it already. */
export const lacksRussian = (tag: string): boolean =>
  prefixesOf(tag)[0] === 'ru' && Object.keys(languages.get('ru') ?? {}).length < Object.keys(english()).length;

/** What the page has already reworded stays. */
export function addBuiltIn(name: string, pack: Messages): void {
  languages.set(name, { ...pack, ...languages.get(name) });
  for (const notify of languageWatchers) notify();
}

/** The messages of one language, ready to be filled in. */
export class Words {
  /** The language that is really spoken: English for one that we lack. */
  readonly tag: string;
  /** What the language has, without the English that stands in for the rest. */
  readonly own: Messages;

  constructor(requested: string) {
    const tags = prefixesOf(requested).filter((tag) => languages.has(tag));
    this.tag = tags.at(-1) ?? 'en';
    this.own = Object.assign({}, ...tags.map((tag) => languages.get(tag)));
  }

  say(key: SentenceKey | AddOnKey, values: Record<string, string | number> = {}): string {
    const message = this.own[key] ?? english()[key] ?? '';
    // A message that stays English takes English plurals.
    const tag = key in this.own ? this.tag : 'en';
    const sentence = typeof message === 'string' ? message : pluralForm(message, tag, Number(values.count));
    return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
  }
}

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralForm(forms: Plural, tag: string, count: number): string {
  if (!pluralRules.has(tag)) pluralRules.set(tag, new Intl.PluralRules(tag));
  return forms[pluralRules.get(tag)!.select(count)] ?? forms.other;
}

/** `key` if there is a sentence for it. The engine and the dealer may learn codes before the messages do. */
export const knownKey = (key: string, fallback: SentenceKey): SentenceKey =>
  key in english() ? (key as SentenceKey) : fallback;
