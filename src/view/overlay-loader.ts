import { LazyModule } from './common/lazy-module.js';
import type { Words } from '../languages/words.js';
import type * as Overlays from './overlays.js';
import type { Dispatch, HostElement } from './common/scene.js';

/** Loads ./overlays.ts, and gives the host its styles. */
export class OverlayLoader extends LazyModule<typeof Overlays> {
  private sheet?: CSSStyleSheet;
  private preloaded = false;

  constructor(host: HostElement, dispatch: Dispatch) {
    super(host, dispatch, () => import('./overlays.js'));
  }

  override get(): typeof Overlays | undefined {
    const overlays = super.get();
    if (overlays) this.adopt(overlays.styleText);
    return overlays;
  }

  /** Called once cards are showing, so that the overlays are here before they are asked for or the network goes. */
  preload(): void {
    // After their first frame: in the single file, loading is work for the main thread.
    if (!this.preloaded) requestAnimationFrame(() => setTimeout(() => this.load()));
    this.preloaded = true;
  }

  /** What stands in for an overlay that has not come. */
  excuse(words: Words): string {
    return words.say(this.failed ? 'loadFailed' : 'loading');
  }

  /** A style sheet belongs to one document, and a shadow root that moves to another loses it. */
  private adopt(text: string): void {
    const root = this.host.shadowRoot!;
    const window = root.ownerDocument.defaultView;
    if (!window || root.adoptedStyleSheets.includes(this.sheet!)) return;
    this.sheet = new window.CSSStyleSheet();
    this.sheet.replaceSync(text);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.sheet];
  }
}
