import type { ReactiveController } from 'lit';
import { LazyModule } from '../common/lazy-module.js';
import type { Dispatch, HostElement } from '../common/scene.js';
import {
  addBuiltIn,
  canonicalTag,
  lacksRussian,
  languageChoices,
  languageWatchers,
  Words,
} from '../../languages/words.js';

function* selfAndAncestors(start: Element): Generator<Element> {
  let element: Element | undefined = start;
  while (element) {
    yield element;
    element = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
}

/** Follows the player's choice of language, or else the nearest `lang`, through shadow roots. */
export class LanguageController implements ReactiveController {
  /** What the player may choose from, the page's language first. A `lang` on the host itself leaves no choice. */
  choices: string[] = [];
  private pageTag = '';
  private words = new Words('en');
  private wordsTag?: string;
  private readonly russian: LazyModule<void>;
  private observer?: MutationObserver;

  constructor(
    private readonly host: HostElement,
    dispatch: Dispatch,
  ) {
    host.addController(this);
    this.russian = new LazyModule(host, dispatch, async () =>
      addBuiltIn('ru', (await import('../../languages/packs/ru.js')).ru),
    );
  }

  /** If the language is on its way, a promise that resolves when it has come or failed. */
  get awaited(): Promise<void> | undefined {
    return this.russian.awaited;
  }

  /** The same object for as long as the words are the same. The old language stays while a new one is on its way. */
  follow(setting: string): Words {
    const chosen = setting === 'auto' ? undefined : canonicalTag(setting);
    const tag = this.choices.slice(1).find((choice) => choice === chosen) ?? this.pageTag;
    if (lacksRussian(tag)) this.russian.get();
    if (tag !== this.wordsTag && !this.awaited) [this.words, this.wordsTag] = [new Words(tag), tag];
    return this.words;
  }

  hostConnected(): void {
    this.observer = new MutationObserver(this.refresh);
    for (const element of selfAndAncestors(this.host)) this.observer.observe(element, { attributeFilter: ['lang'] });
    languageWatchers.add(this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    languageWatchers.delete(this.refresh);
  }

  private readonly refresh = (): void => {
    const nearest = [...selfAndAncestors(this.host)].find((element) => element.hasAttribute('lang'));
    this.pageTag = nearest?.getAttribute('lang') ?? '';
    this.choices = nearest === this.host ? [] : languageChoices(this.pageTag);
    this.wordsTag = undefined;
    this.host.requestUpdate();
  };
}
