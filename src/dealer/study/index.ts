// Studies: a review, its better plans and trials, and the preview of a hint.

import type { EngineLink } from '../core/engine-link.js';
import { lift, onAction, type Send, type Service, type Updates } from '../core/feature.js';
import type { Ready, State } from '../core/state.js';
import type { Study } from '../core/study.js';
import type { Surroundings } from '../core/surroundings.js';
import { doorUpdates, type DoorAction } from './doors.js';
import { lineServices, lineUpdates, type LineAction, type StudyUpdates } from './line.js';
import { reportServices, reportUpdates, type ReportAction } from './report.js';
import { reviewUpdates, type ReviewAction } from './review.js';
import { slipServices, slipUpdates, type SlipAction } from './slip.js';
import { trialServices, trialUpdates, type TrialAction } from './trial.js';

type InnerAction = LineAction | ReportAction | ReviewAction | SlipAction | TrialAction;
export type StudyAction = DoorAction | InnerAction;

const INNER_UPDATES: StudyUpdates<InnerAction> = {
  ...lineUpdates,
  ...reportUpdates,
  ...reviewUpdates,
  ...slipUpdates,
  ...trialUpdates,
};

export const studyUpdates: Updates<StudyAction, Ready, State> = {
  ...doorUpdates,
  ...lift<InnerAction, Study, Study | null, Ready>(INNER_UPDATES, (state, update) => ({
    ...state,
    study: state.study && update(state.study),
  })),
};

export const studyServices = (
  engine: EngineLink,
  outside: Pick<Surroundings, 'analyse'>,
  send: Send<StudyAction>,
): Service[] => [
  onAction<ReviewAction>({
    analyse({ copies }, state) {
      const study = state.isReady && state.study;
      if (study) outside.analyse({ position: study.positions[study.cursor], copies });
    },
  }),
  ...lineServices(send),
  ...reportServices(engine, send),
  ...slipServices(engine, send),
  ...trialServices(engine, send),
];
