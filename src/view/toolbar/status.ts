import { html, nothing, type TemplateResult } from 'lit';
import type { TableModel, Verdict } from '../../game/model.js';
import { dealName } from '../../languages/phrases/game-names.js';
import { intentButton } from '../common/button.js';
import { sends, type Scene } from '../common/scene.js';

const figure = (label: string, value: unknown): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

/** While it says that the game is lost, a press offers the ways on. */
function winLight(scene: Scene, verdict: Verdict): TemplateResult {
  const { words, model } = scene;
  const title = `${words.say('winLight')} ${words.say('peeks')}`;
  const light = html`<span class="light ${verdict}">${words.say(verdict)}</span>`;
  return model.can('explain-loss')
    ? html`<button class="verdict" title=${title} @click=${sends(scene, 'explain-loss')}>${light}</button>`
    : html`<div class="verdict" title=${title}>${light}</div>`;
}

/** Score, moves, time, the "Can I still win?" light and Pause. */
function gameStatus(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const { state, settings } = model;
  return html`<dl>
      ${settings.scoring === 'none' ? nothing : figure(words.say('score'), state.score)}
      ${figure(words.say('moves'), state.moveCount)}
      ${settings.hideClock ? nothing : figure(words.say('time'), html`<span class="clock"></span>`)}
    </dl>
    ${model.winLight && winLight(scene, model.winLight)}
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
