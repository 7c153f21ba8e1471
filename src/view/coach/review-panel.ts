import { html, nothing, type TemplateResult } from 'lit';
import type { ShownReview } from '../../game/model.js';
import { forkOf, mistakeAt, mistakesIn, type GameReview, type Mistake } from '../../game/report.js';
import { percent } from '../../languages/phrases/coach.js';
import { mistakeMoves, reviewMoment, reviewSummary, type ReviewSentences } from '../../languages/phrases/review.js';
import { addedTo } from '../common/add-ons.js';
import { button, intentButton } from '../common/button.js';
import { iconButton, joined } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';
import { legend, timeline } from './timeline.js';
import { reasonLine, voiceOf } from './voice.js';

const WORST_LISTED = 3;

const goesTo = (scene: Scene, report: GameReview, mistake: Mistake) => (): void =>
  scene.dispatch({ type: 'show-mistake', index: forkOf(report, mistake) });

/** Asks the solver, which peeks, where the win slipped away. Then it goes there, or says why there is no such move. */
function slipControl(scene: Scene, { searching, slip, noSlip }: ShownReview): unknown {
  const { words, model, dispatch } = scene;
  if (noSlip) return html`<small class="no-slip">${words.say(`slip-${noSlip}`)}</small>`;
  if (slip) {
    const label = words.say(slip.proved ? 'slipProved' : 'slipLikely', { index: slip.index + 1 });
    return button(label, () => dispatch({ type: 'seek', index: slip.index }));
  }
  if (!searching && !model.can('find-slip')) return nothing;
  return intentButton(scene, searching ? 'checking' : 'findSlip', 'find-slip', { note: words.say('peeks') });
}

function worstDecisions(scene: Scene, report: GameReview): unknown {
  const { words } = scene;
  const buttons = mistakesIn(report)
    .slice(0, WORST_LISTED)
    .map((mistake) =>
      button(mistakeMoves(words, report, mistake), goesTo(scene, report, mistake), {
        note: `${percent(words, mistake.chance)} → ${percent(words, mistake.chance - mistake.loss)}`,
      }),
    );
  if (buttons.length === 0) return nothing;
  return html`<div class="worst" role="group" aria-labelledby="worst">
    <small id="worst">${words.say('worstDecisions')}</small>${buttons}
  </div>`;
}

/** Next mistake goes through them worst first. */
function mistakeButtons(scene: Scene, { index, report, slip }: ShownReview): unknown {
  const { words, model } = scene;
  const mistakes = report ? mistakesIn(report) : [];
  if (mistakes.length === 0) return slip ? intentButton(scene, 'betterPlan', 'show-better') : nothing;
  const next = mistakes[(mistakes.indexOf(mistakeAt(report!, index)!) + 1) % mistakes.length];
  return [
    intentButton(scene, 'tryAgain', 'try-again', { look: model.can('try-again') ? 'primary' : undefined }),
    intentButton(scene, 'betterPlan', 'show-better'),
    button(words.say('nextMistake'), goesTo(scene, report!, next)),
  ];
}

function summaryOf({ words }: Scene, { report, progress, fault, isLost }: ShownReview): ReviewSentences {
  if (report) return reviewSummary(words, report, isLost);
  const title = fault ? words.say(fault) : words.say('reviewing', { percent: percent(words, progress ?? 0) });
  return { title: [title], notes: [], why: [] };
}

/** One row of buttons lies under the graph, so the graph keeps its place as the summary gives way to a position. */
export function reviewPanel(scene: Scene, review: ShownReview): TemplateResult {
  const { model } = scene;
  const { report, progress, fault, showsSummary } = review;
  const moment = reviewMoment(voiceOf(scene), review);
  const description = [...moment.title, ...moment.notes, ...moment.why].join('. ');
  const summary = summaryOf(scene, review);
  const { title, notes, why } = showsSummary ? summary : moment;
  // A player who has gone to a position still sees how far the report is, or why there is none.
  const pending = !showsSummary && (progress !== null || fault) ? summary.title : [];
  const hasSummary = model.offers('review');
  return html`<div class="panel review ${showsSummary ? 'summary' : ''}" part="message">
    <div class="review-head">
      <div class="corner">
        ${hasSummary && !showsSummary ? intentButton(scene, 'summary', 'show-summary', { icon: 'statistics', look: 'bare' }) : nothing}
        ${iconButton(scene, 'close', 'close', sends(scene, 'close-study'))}
      </div>
      <p>
        <span class="title">${joined(...title)}</span> ${reasonLine(scene, why)}<small
          >${joined(...notes, ...pending)}</small
        >
      </p>
    </div>
    ${showsSummary && report ? worstDecisions(scene, report) : nothing} ${timeline(scene, review, description)}
    ${report || progress !== null ? legend(scene) : nothing}
    <div class="actions">
      ${showsSummary ? slipControl(scene, review) : mistakeButtons(scene, review)}
      ${intentButton(scene, 'playFromHere', 'play-from-here')}
    </div>
    <div class="added-actions">${addedTo('review', scene)}</div>
  </div>`;
}
