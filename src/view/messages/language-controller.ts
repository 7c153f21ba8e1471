import type { ReactiveController } from 'lit';
import { LazyModule } from '../lazy-module.js';
import type { Dispatch, Host } from '../scene.js';
import { addBuiltIn, lacksRussian, languageWatchers, Words } from './language.js';

function* selfAndAncestors(start: Element): Generator<Element> {
  let element: Element | undefined = start;
  while (element) {
    yield element;
    element = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  }
}

/** Follows the nearest `lang`, through shadow roots, for as long as the host is on a page. */
export class LanguageController implements ReactiveController {
  private pageTag = '';
  private words = new Words('en');
  private wordsTag?: string;
  private readonly russian: LazyModule<void>;
  private observer?: MutationObserver;

  constructor(
    private readonly host: Host,
    dispatch: Dispatch,
  ) {
    host.addController(this);
    this.russian = new LazyModule(host, dispatch, async () => addBuiltIn('ru', (await import('./ru.js')).ru));
  }

  /** If the language is on its way, a promise that resolves when it has come or failed. */
  get awaited(): Promise<void> | undefined {
    return this.russian.awaited;
  }

  /** The same object for as long as the words are the same. The old language stays while a new one is on its way. */
  follow(): Words {
    const tag = this.pageTag;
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
    this.wordsTag = undefined;
    this.host.requestUpdate();
  };
}
