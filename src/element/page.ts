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

/**
 * The page that shared links open: the one that is named, or else this one with nothing that might be a secret.
 * Null if nobody else could open it, as in a `srcdoc` frame.
 */
export function sharePage(document: Document, named: string | null): string | null {
  const parse = (address?: string | null): URL | null => {
    try {
      return typeof address === 'string' ? new URL(address, document.baseURI) : null;
    } catch {
      return null;
    }
  };
  const given = parse(named);
  if (given) return given.href;
  const own = new URL(document.URL);
  const canonical = parse(document.querySelector('link[rel~=canonical i]')?.getAttribute('href'));
  const { protocol, origin, pathname, search } = canonical ?? own;
  // A route ends where its own parameters begin. A fragment such as `#/access_token=…` is none.
  const [route = ''] = /^#[/!][^#?&;=]*(?=[#?&;]|$)/.exec(own.hash) ?? [];
  return /^https?:$/.test(protocol) ? origin + pathname + (canonical ? search : '') + route : null;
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

const slots = new WeakMap<Element, string>();

/** Notes what a game asks for, and counts those before it on the page that nothing tells from it. */
export function twinsBefore(game: Element, slot: string): number {
  slots.set(game, slot);
  const isTwin = ([other, ordinal]: [Element, number]): boolean =>
    ordinal < ordinals.get(game)! && slots.get(other) === slot;
  // Two with one `id` are a page's old and new view of the same game.
  return game.id ? 0 : [...ordinals].filter(isTwin).length;
}

export function releaseOrdinal(game: Element): void {
  ordinals.delete(game);
}
