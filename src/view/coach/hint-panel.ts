import { html, nothing, type TemplateResult } from 'lit';
import type { ShownHint } from '../../game/guide.js';
import { button, intentButton } from '../common/button.js';
import { cardSign, hintGoal, hintNotes, hintTitle } from '../../languages/phrases/coach.js';
import { iconButton, joined, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';

/** The buttons keep their places for as long as a plan is on show, so that none moves under a finger. */
function planControls(scene: Scene, { step, length }: ShownHint, ahead: number): unknown[] {
  const { words, model, dispatch } = scene;
  const stepBy = (by: 1 | -1) => (): void => dispatch({ type: 'step-plan', by });
  const play = (label: 'playStage' | 'playPlan', part: 'stage' | 'all'): TemplateResult =>
    button(words.say(label), () => dispatch({ type: 'play-plan', part }), { disabled: !model.can('play-plan') });
  const ways = {
    game: [play('playStage', 'stage'), play('playPlan', 'all')],
    preview: intentButton(scene, 'playFromHere', 'play-from-here'),
    review: intentButton(scene, 'tryAgain', 'try-again'),
  };
  return [
    iconButton(scene, 'previous', 'previous', stepBy(-1), ahead === 0),
    iconButton(scene, 'next', 'next', stepBy(1), step === length - 1),
    button(words.say('preview', { count: length - step + ahead }), sends(scene, 'preview-plan'), {
      icon: 'eye',
      look: 'bare',
      disabled: !model.can('preview-plan'),
    }),
    ways[!model.study ? 'game' : model.study.kind === 'preview' ? 'preview' : 'review'],
  ];
}

function actionsFor(scene: Scene, hint: ShownHint): unknown {
  const { words, model, dispatch } = scene;
  if (!model.can('cancel') || hint.reason === 'winning-move') return nothing;
  if (hint.reason !== 'carry') return hint.length > 1 ? planControls(scene, hint, model.guide?.ahead ?? 0) : nothing;
  const label = words.say('makeMoves', { count: hint.length - hint.step });
  return button(label, () => dispatch({ type: 'play-plan', part: 'all' }), {
    look: 'primary',
    disabled: !model.can('play-plan'),
  });
}

/** A column's number stays on the line of what comes before it. */
const unbroken = (sentence: string): string => sentence.replace(/ (?=\d+(?![\d♠♥♦♣]))/g, '\u00a0');

export function hintPanel(scene: Scene, hint: ShownHint): TemplateResult {
  const { words, model } = scene;
  const actions = actionsFor(scene, hint);
  const goal = hintGoal(words, hint);
  const title = [
    html`<span class="title">${unbroken(hintTitle(words, hint, cardSign))}</span>`,
    goal ? html`<span class="goal">${unbroken(goal)}</span>` : nothing,
  ];
  return panel(title, joined(...hintNotes(words, hint, cardSign)), actions, {
    kind: Array.isArray(actions) ? 'hint plan' : 'hint',
    close:
      model.study?.kind === 'better-plan'
        ? iconButton(scene, 'backToReview', 'close', sends(scene, 'close-study'))
        : iconButton(scene, 'close', 'close', sends(scene, 'dismiss')),
  });
}
