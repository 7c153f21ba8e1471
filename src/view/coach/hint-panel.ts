import { html, nothing, type TemplateResult } from 'lit';
import type { ShownHint } from '../../game/guide.js';
import { hintSentences } from '../../languages/phrases/hint.js';
import { SHORT_PLAN } from '../../plans/plan.js';
import { button, intentButton } from '../common/button.js';
import { iconButton, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';
import { reasonLine, unbroken, voiceOf } from './voice.js';

const playButton = (
  { model, dispatch }: Scene,
  label: string,
  part: 'stage' | 'all',
  look?: 'primary',
): TemplateResult =>
  button(label, () => dispatch({ type: 'play-plan', part }), { look, disabled: !model.can('play-plan') });

/** The buttons keep their places for as long as a plan is on show, so that none moves under a finger. */
function planControls(scene: Scene, { step, length }: ShownHint): unknown[] {
  const { words, model, dispatch } = scene;
  const { study } = model;
  const stepBy = (by: 1 | -1) => (): void => dispatch({ type: 'step-plan', by });
  const ahead = model.guide?.ahead ?? 0;
  const isAtEnd = !model.can('preview-result');
  const ways = {
    game: [playButton(scene, words.say('playStage'), 'stage'), playButton(scene, words.say('playPlan'), 'all')],
    preview: intentButton(scene, 'playFromHere', 'play-from-here'),
    review: intentButton(scene, 'tryAgain', 'try-again'),
  };
  const count = length - step + ahead - Number(!model.markedMove);
  return [
    iconButton(scene, 'previous', 'previous', stepBy(-1), ahead === 0),
    iconButton(scene, 'next', 'next', stepBy(1), isAtEnd),
    intentButton(scene, 'showResult', 'preview-result', { icon: 'last', look: 'bare' }),
    html`<span class="roomy"
      >${button(words.say('preview', { count }), sends(scene, 'preview-plan'), {
        icon: 'eye',
        look: 'bare',
        disabled: !model.can('preview-plan'),
      })}</span
    >`,
    ways[!study ? 'game' : study.kind === 'preview' ? 'preview' : 'review'],
  ];
}

/** A short plan is followed by hand, or played whole. A long one can be stepped through, as can any in a study. */
function actionsFor(scene: Scene, hint: ShownHint): unknown {
  const { words, model } = scene;
  const { reason, step, length } = hint;
  if (!model.can('cancel') || reason === 'winning-move') return nothing;
  if (reason === 'carry') return playButton(scene, words.say('makeMoves', { count: length - step }), 'all', 'primary');
  if (model.study || length > SHORT_PLAN) return planControls(scene, hint);
  return length > 1 ? playButton(scene, words.say('playPlan'), 'all') : nothing;
}

/** A line may break between its notes, and within one only if that fills it. */
const noteLine = (...notes: unknown[]): unknown =>
  notes.filter(Boolean).map((note, index) => (index > 0 ? html` · <span class="whole">${note}</span>` : note));

/** The cards show one thing at a time, so a worse hint marks its reason when that is pressed, in place of its move. */
function reasonFor(scene: Scene, { guide }: ShownHint, why: string[]): unknown {
  const { model } = scene;
  if (model.study || !why[0] || !guide.why![0]) return reasonLine(scene, why);
  return html`<button
    class="sentence reason"
    aria-pressed=${!!model.reasonMarks}
    @click=${sends(scene, 'switch-marks')}
  >
    ${unbroken(why[0])}
  </button>`;
}

export function hintPanel(scene: Scene, hint: ShownHint): TemplateResult {
  const { words, model } = scene;
  const actions = actionsFor(scene, hint);
  const {
    move,
    stage: [purpose = '', ...notes],
    plan,
    standing,
    why,
  } = hintSentences(voiceOf(scene), hint);
  const isOver = !model.markedMove;
  const title = html`<span class="title">${isOver ? words.say('planResult') : unbroken(move)}</span>
    <span class="sentence">${isOver ? '' : noteLine(unbroken(purpose), ...notes)}</span>`;
  const details = [
    html`<span class="sentence">${noteLine(...plan, standing)}</span> `,
    reasonFor(scene, hint, why),
    model.can('finish') ? html`<span class="sentence">${words.say('canFinish')}</span>` : nothing,
  ];
  return panel(title, details, actions, {
    kind: Array.isArray(actions) ? 'hint plan' : 'hint',
    close:
      model.study?.kind === 'better-plan'
        ? iconButton(scene, 'backToReview', 'close', sends(scene, 'close-study'))
        : iconButton(scene, 'close', 'close', sends(scene, 'dismiss')),
  });
}
