// The `spider-solitaire/analysis` entry: the analysis board, and `<spider-study>`. docs/analysis.md describes them.
import { whenDefined } from '../element/when-defined.js';

// The rest is built from the game's own parts, so it cannot run before the game has loaded. It is in this same file.
// The coach's sentences come with the game's overlays.
whenDefined(({ parts }) => void parts.loadOverlays().finally(() => import('./define.js')));

/** `<spider-analysis>`. Its properties are those of the same names on `<spider-solitaire>`. */
export interface AnalysisBoard extends HTMLElement {
  storage: 'local' | 'none';
  storageKey: string;
  shareUrl: string | null;
  workerUrl: string | null;
  readonly updateComplete: Promise<boolean>;
}

declare global {
  interface HTMLElementTagNameMap {
    'spider-analysis': AnalysisBoard;
    'spider-study': HTMLElement;
  }
}
