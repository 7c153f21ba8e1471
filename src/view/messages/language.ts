import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isRecord, refuseValue } from '../../rules/errors.js';
import { en, type Messages as Table, type Plural } from './en.js';
import { ru } from './ru.js';

/** A language's sentences. Any sentence may be given as plural forms, and any that is left out is said in English. */
export type Messages = { [Key in keyof Table]?: Table[Key] extends string[] ? string[] : string | Plural };

type KeysOf<Value> = { [Key in keyof Table]: Table[Key] extends Value ? Key : never }[keyof Table];
export type SentenceKey = KeysOf<string | Plural>;
export type ListKey = KeysOf<string[]>;

const CODE = 'bad-language';

const languages = new Map<string, Messages>(Object.entries({ en, ru }));
const watchers = new Set<() => void>();

const isText = (value: unknown): boolean => typeof value === 'string';

function checkMessage(key: string, value: unknown): void {
  const english: unknown = en[key as keyof Table];
  const isList = Array.isArray(english);
  const fits = isList
    ? Array.isArray(value) && value.length === english.length && value.every(isText)
    : isText(value) || (isRecord(value) && 'other' in value && Object.values(value).every(isText));
  const expected = isList ? `a list of ${english.length} strings` : 'a string, or plural forms that include "other"';
  if (english && !fits) refuseValue(CODE, `messages.${key}`, expected, value);
}

function checkTag(tag: unknown): string {
  try {
    return new Intl.Locale(tag as string).baseName.toLowerCase();
  } catch {
    refuseValue(CODE, 'tag', 'a language tag such as "pt-BR"', tag);
  }
}

/** Adds a language, or rewords one, for every element whose nearest `lang` is `tag` or a variant of it. */
export function addLanguage(tag: string, messages: Messages): void {
  const name = checkTag(tag);
  if (!isRecord(messages)) refuseValue(CODE, 'messages', 'an object', messages);
  for (const [key, value] of Object.entries(messages)) checkMessage(key, value);
  languages.set(name, { ...languages.get(name), ...messages });
  for (const notify of watchers) notify();
}

/** The messages of one language, ready to be filled in. */
export class Words {
  /** The language that is really spoken: English for one that we lack. */
  readonly tag: string = 'en';
  private readonly messages: Messages;
  private pluralRules?: Intl.PluralRules;

  constructor(requested: string) {
    this.messages = { ...languages.get('en') };
    // "pt-BR" builds on "pt", which builds on English.
    const subtags = requested.trim().toLowerCase().split(/[-_]/);
    for (let length = 1; length <= subtags.length; length++) {
      const tag = subtags.slice(0, length).join('-');
      if (languages.has(tag)) this.tag = tag;
      Object.assign(this.messages, languages.get(tag));
    }
  }

  say(key: SentenceKey, values: Record<string, string | number> = {}): string {
    const message = this.messages[key]!;
    const sentence = typeof message === 'string' ? message : this.formFor(Number(values.count), message);
    return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
  }

  list(key: ListKey): string[] {
    return this.messages[key]!;
  }

  private formFor(count: number, forms: Plural): string {
    this.pluralRules ??= new Intl.PluralRules(this.tag);
    return forms[this.pluralRules.select(count)] ?? forms.other;
  }
}

/** `key` if there is a sentence for it. The engine and the dealer may learn codes before the messages do. */
export const knownKey = (key: string, fallback: SentenceKey): SentenceKey =>
  key in en ? (key as SentenceKey) : fallback;

function* selfAndAncestors(start: Element): Generator<Element> {
  let element: Element | undefined = start;
  while (element) {
    yield element;
    element = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
}

/** Follows the nearest `lang`, through shadow roots, for as long as the host is on a page. */
export class LanguageController implements ReactiveController {
  words = new Words('en');
  private observer?: MutationObserver;

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer = new MutationObserver(this.refresh);
    for (const element of selfAndAncestors(this.host)) this.observer.observe(element, { attributeFilter: ['lang'] });
    watchers.add(this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    watchers.delete(this.refresh);
  }

  private readonly refresh = (): void => {
    const nearest = [...selfAndAncestors(this.host)].find((element) => element.hasAttribute('lang'));
    this.words = new Words(nearest?.getAttribute('lang') ?? '');
    this.host.requestUpdate();
  };
}
