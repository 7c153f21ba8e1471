import { html, nothing, type TemplateResult } from 'lit';
import type { ShownHint } from '../../game/guide.js';
import { button } from '../common/button.js';
import { cardSign, hintGoal, hintNotes, hintTitle } from '../../languages/phrases/coach.js';
import { iconButton, joined, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';

/** The same buttons for as long as a plan is on show, so that none moves under a finger. */
function planControls(scene: Scene, { step, length }: ShownHint): unknown[] {
  const { words, model, dispatch } = scene;
  const { ahead, isRunning, inReview } = model.guide!;
  const stepBy = (by: 1 | -1) => (): void => dispatch({ type: 'step-plan', by });
  const play = (label: 'playStage' | 'playPlan', part: 'stage' | 'all'): TemplateResult =>
    button(words.say(label), () => dispatch({ type: 'play-plan', part }), { disabled: isRunning });
  const left = length - step + ahead;
  return [
    iconButton(scene, 'previous', 'previous', stepBy(-1), ahead === 0),
    iconButton(scene, 'next', 'next', stepBy(1), step === length - 1),
    button(words.say('preview', { count: left }), sends(scene, 'preview-plan'), {
      icon: 'eye',
      look: 'bare',
      disabled: left < 2,
    }),
    inReview
      ? button(words.say('tryAgain'), sends(scene, 'try-again'))
      : [play('playStage', 'stage'), play('playPlan', 'all')],
  ];
}

function actionsFor(scene: Scene, hint: ShownHint): unknown {
  const { words, model, dispatch } = scene;
  if (model.readonly || hint.reason === 'winning-move') return nothing;
  if (hint.reason !== 'carry') return hint.length > 1 ? planControls(scene, hint) : nothing;
  const label = words.say('makeMoves', { count: hint.length - hint.step });
  return button(label, () => dispatch({ type: 'play-plan', part: 'all' }), {
    look: 'primary',
    disabled: model.guide!.isRunning,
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
    close: iconButton(scene, model.guide!.inReview ? 'backToReview' : 'close', 'close', sends(scene, 'dismiss')),
  });
}
