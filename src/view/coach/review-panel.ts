import { html, nothing, type TemplateResult } from 'lit';
import type { ShownReview } from '../../game/model.js';
import { decisionAt, mistakesIn } from '../../game/report.js';
import { percent, reviewMoment, reviewSummary } from '../../languages/phrases/coach.js';
import { button, intentButton } from '../common/button.js';
import { iconButton, joined } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';
import { verdictLight } from '../toolbar/status.js';
import { legend, timeline } from './timeline.js';

/** Asks the solver, which peeks, where the win slipped away. Once that is known, it goes there. */
function slipButton(scene: Scene, { searching, slip }: ShownReview): unknown {
  const { words, model, dispatch } = scene;
  if (slip) {
    const label = words.say(slip.proved ? 'slipProved' : 'slipLikely', { index: slip.index + 1 });
    return button(label, () => dispatch({ type: 'seek', index: slip.index }));
  }
  if (!searching && !model.can('find-slip')) return nothing;
  return intentButton(scene, searching ? 'checking' : 'findSlip', 'find-slip', { note: words.say('peeks') });
}

function mistakeButtons(scene: Scene, { index, report }: ShownReview): unknown[] {
  const { words, dispatch } = scene;
  const mistakes = report ? mistakesIn(report) : [];
  const at = report ? mistakes.indexOf(decisionAt(report, index)!) : -1;
  const next = mistakes[(at + 1) % mistakes.length];
  const label = words.say(at < 0 ? 'worstMistake' : 'nextMistake');
  return [
    button(label, () => dispatch({ type: 'seek', index: next.from }), { look: next && 'primary', disabled: !next }),
    intentButton(scene, 'betterPlan', 'show-better'),
    intentButton(scene, 'tryAgain', 'try-again'),
  ];
}

export function reviewPanel(scene: Scene, review: ShownReview): TemplateResult {
  const { words } = scene;
  const { report, progress, verdict, fault } = review;
  const { title, notes } = reviewMoment(words, review);
  const description = [...title, verdict && words.say(verdict), ...notes].filter(Boolean).join('. ');
  const waiting = progress === null ? [] : [words.say('reviewing', { percent: percent(words, progress) })];
  const summary = report ? reviewSummary(words, report, review.isLost) : fault ? [words.say(fault)] : waiting;
  const mayHaveMistakes = report ? mistakesIn(report).length > 0 : progress !== null;
  return html`<div class="panel review" part="message">
    <p>${joined(...title)} ${verdict && verdictLight(verdict, words.say(verdict))}<small>${joined(...notes)}</small></p>
    ${iconButton(scene, 'close', 'close', sends(scene, 'close-study'))} ${timeline(scene, review, description)}
    ${report || progress !== null ? legend(scene) : nothing}
    <div class="summary"><small>${joined(...summary)}</small>${slipButton(scene, review)}</div>
    <div class="actions ${mayHaveMistakes ? '' : 'alone'}">
      ${mayHaveMistakes ? mistakeButtons(scene, review) : nothing}
      ${intentButton(scene, 'playFromHere', 'play-from-here')}
    </div>
  </div>`;
}
