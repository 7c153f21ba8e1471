// The `spider-solitaire/engine` entry: rules, notation and the WASM engine, with no DOM.

import { loadEngine as loadInnerEngine } from './engine/load.js';
import type { Engine, EngineOptions } from './engine/types.js';

/** An engine. Those with the same `workerUrl` share one worker, which starts at the first search and stops with the last `dispose()`. */
export function loadEngine(options?: EngineOptions): Promise<Engine> {
  return loadInnerEngine(options);
}

export type {
  Engine,
  EngineOptions,
  Grade,
  GradeOptions,
  Hint,
  HintOptions,
  HintReason,
  Review,
  Decision,
  ReviewOptions,
  CertainOptions,
  Solution,
  SolveOptions,
  StuckOptions,
} from './engine/types.js';
export type { Difference, Stage } from './plans/types.js';
export type { Card, Rank, Suit } from './rules/cards.js';
export { SpiderError } from './rules/errors.js';
export { isLegal, play } from './rules/checked.js';
export { opening, type OpeningOptions } from './rules/opening.js';
export type { Column, Move, Position, Rules } from './rules/position.js';
export { formatPosition, parsePosition } from './rules/notation.js';
export { formatVisiblePosition, parseVisiblePosition } from './rules/partial.js';
export { visiblePosition, type VisiblePosition } from './rules/visible.js';
export { replay, type Replay } from './storage/save.js';
export type { GameFacts } from './game/state.js';
