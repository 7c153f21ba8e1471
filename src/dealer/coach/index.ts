// The coach: all that the engine does for the game on the table.

import type { EngineLink } from '../core/engine-link.js';
import type { Send, Service, Updates } from '../core/feature.js';
import { autoplayServices, autoplayUpdates, type AutoplayAction } from './autoplay.js';
import { carryServices, carryUpdates, type CarryAction } from './carry.js';
import { checkServices, checkUpdates, type CheckAction } from './checks.js';
import { guideServices, guideUpdates, type GuideAction } from './guide.js';
import { hintServices, hintUpdates, type HintAction } from './hints.js';
import { peekServices, peekUpdates, type PeekAction } from './peek.js';
import { solverServices, solverUpdates, type SolverAction } from './solver.js';

export type CoachAction =
  AutoplayAction | CarryAction | CheckAction | GuideAction | HintAction | PeekAction | SolverAction;

export const coachUpdates: Updates<CoachAction> = {
  ...autoplayUpdates,
  ...carryUpdates,
  ...checkUpdates,
  ...guideUpdates,
  ...hintUpdates,
  ...peekUpdates,
  ...solverUpdates,
};

/** `offer` sends an action unless the page refuses it, and returns whether it did. */
export const coachServices = (
  engine: EngineLink,
  send: Send<CoachAction>,
  offer: (action: CoachAction) => boolean,
): Service[] => [
  ...checkServices(engine, send),
  ...hintServices(engine, send),
  ...solverServices(engine, send),
  ...peekServices(engine, send),
  ...autoplayServices(send),
  ...guideServices(send, offer),
  ...carryServices(engine, send),
];
