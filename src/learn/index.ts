// The `spider-solitaire/learn` entry: lessons and puzzles, in every game on the page. docs/learn.md describes them.
import { whenDefined } from '../element/when-defined.js';

// The rest is built from the game's own parts, so it cannot run before the game has loaded. It is in this same file.
whenDefined(({ parts }) => void parts.loadOverlays().finally(() => import('./define.js')));
