// The few things that the element does with the document around it.

import type { CSSResultOrNative } from 'lit';
import { linkCode } from '../storage/link.js';

/** Long enough for the browser to have started reading the file. */
const DOWNLOAD_GRACE_MS = 10_000;

export function download(document: Document, name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** An address made absolute. None, or one that is no address, stands for the document's own. */
export function resolveAddress(document: Document, address: string | null): string {
  try {
    return new URL(address ?? document.URL, document.baseURI).href;
  } catch {
    return document.URL;
  }
}

const linkOpeners = new WeakMap<Document, Element>();

/** The page's address if it is a shared link that no other game on the page has opened, or else ''. */
export function claimPageLink(game: Element): string {
  const page = game.ownerDocument;
  if (linkCode(page.URL) === null || linkOpeners.get(page)?.isConnected) return '';
  linkOpeners.set(page, game);
  return page.URL;
}

/** A style sheet belongs to one document, so a shadow root that moves to another needs its own made there. */
export function restyle(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const window = root.ownerDocument.defaultView;
  if (!window || root.adoptedStyleSheets?.length !== 0) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(String(style));
    return sheet;
  });
}

/** Hears a document being hidden, shown or left, but only for as long as that matters. */
export class VisibilityWatch {
  private document: Document | null = null;

  constructor(private readonly onChange: () => void) {}

  watch(document: Document | null): void {
    if (document === this.document) return;
    this.listen('removeEventListener');
    this.document = document;
    this.listen('addEventListener');
  }

  private listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.document?.[method]('visibilitychange', this.onChange);
    this.document?.defaultView?.[method]('pagehide', this.onChange);
  }
}

/** Hears the element stop or start being displayed, as when its tab in the page is closed with `display: none`. */
export class DisplayWatch {
  displayed = true;
  private observer?: ResizeObserver;

  constructor(private readonly onChange: () => void) {}

  watch(element: Element | null): void {
    this.observer?.disconnect();
    this.displayed = true;
    if (!element) return;
    // The observer has to be of the element's own window, which changes if it moves to another document.
    this.observer = new (element.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      const displayed = element.getClientRects().length > 0;
      if (displayed === this.displayed) return;
      this.displayed = displayed;
      this.onChange();
    });
    this.observer.observe(element);
  }
}

const ordinals = new Map<Element, number>();

/** The lowest number that no other game on the page with the same `id` has. It is the same after a reload. */
export function claimOrdinal(game: Element): number {
  const taken = [...ordinals].flatMap(([other, ordinal]) => (other.id === game.id ? ordinal : []));
  let ordinal = 0;
  while (taken.includes(ordinal)) ordinal++;
  ordinals.set(game, ordinal);
  return ordinal;
}

export function releaseOrdinal(game: Element): void {
  ordinals.delete(game);
}
