import { html, nothing, type TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import { dealName } from '../../languages/phrases/game-names.js';
import { intentButton } from '../common/button.js';
import type { Scene } from '../common/scene.js';

const figure = (label: string, value: unknown): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

export const verdictLight = (verdict: string, label: string): TemplateResult =>
  html`<span class="light ${verdict}">${label}</span>`;

/** Score, moves, time, the "Can I still win?" light and Pause. */
function gameStatus(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const { state, settings, winLight } = model;
  return html`<dl>
      ${settings.scoring === 'none' ? nothing : figure(words.say('score'), state.score)}
      ${figure(words.say('moves'), state.moveCount)}
      ${settings.hideClock ? nothing : figure(words.say('time'), html`<span class="clock"></span>`)}
    </dl>
    ${
      winLight &&
      html`<div class="verdict" title="${words.say('winLight')} ${words.say('peeks')}">
        ${verdictLight(winLight, words.say(winLight))}
      </div>`
    }
    ${
      state.paused
        ? intentButton(scene, 'resumeGame', 'resume-game', { icon: 'play', look: 'bare' })
        : intentButton(scene, 'pauseGame', 'pause-game', { icon: 'pause', look: 'bare' })
    }`;
}

const STUDY_NAMES = {
  review: 'review',
  'better-plan': 'betterPlan',
  trial: 'tryAgain',
  preview: 'previewName',
} as const;

/** The game's figures would not be true of the cards on show, so a study has its name in their place. */
function studyStatus(scene: Scene, { kind, game }: NonNullable<TableModel['study']>): TemplateResult {
  const { words } = scene;
  return html`<p class="study-name">
      <strong>${words.say(STUDY_NAMES[kind])}</strong> <span>${dealName(words, game)}</span>
    </p>
    ${intentButton(scene, 'backToGame', 'leave-study', { icon: 'close', look: 'bare' })}`;
}

export function renderStatus(scene: Scene): TemplateResult {
  const { study } = scene.model;
  return html`<div class="status" part="status">${study ? studyStatus(scene, study) : gameStatus(scene)}</div>`;
}
