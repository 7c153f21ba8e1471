import type { TemplateResult } from 'lit';
import type { ShownTrial } from '../../game/model.js';
import { trialSentences } from '../../languages/phrases/coach.js';
import { intentButton } from '../common/button.js';
import { iconButton, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';

export function trialPanel(scene: Scene, trial: ShownTrial): TemplateResult {
  const [title, note] = trialSentences(scene.words, trial);
  const actions = [intentButton(scene, 'tryAgain', 'try-again'), intentButton(scene, 'betterPlan', 'show-better')];
  const close = iconButton(scene, 'backToReview', 'close', sends(scene, 'close-study'));
  return panel(title, note, actions, { kind: 'hint plan', close });
}
