import { html, type TemplateResult } from 'lit';
import type { ShownTrial } from '../../game/model.js';
import { trialSentences } from '../../languages/phrases/review.js';
import { intentButton } from '../common/button.js';
import { iconButton, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';
import { reasonLine, voiceOf } from './voice.js';

export function trialPanel(scene: Scene, trial: ShownTrial): TemplateResult {
  const { title, notes, why } = trialSentences(voiceOf(scene), trial);
  const lines = html`<span class="title">${title}</span> ${reasonLine(scene, why)}`;
  const actions = [intentButton(scene, 'tryAgain', 'try-again'), intentButton(scene, 'betterPlan', 'show-better')];
  const close = iconButton(scene, 'backToReview', 'close', sends(scene, 'close-study'));
  return panel(lines, notes, actions, { kind: 'hint plan', close });
}
