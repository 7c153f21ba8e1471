import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ShownReview, ShownTrial } from '../../game/model.js';
import { chanceAt, decisionAt, mistakesIn, type GameReview } from '../../game/report.js';
import { isNotableLuck } from '../../plans/odds.js';
import { button } from '../common/button.js';
import { percent, reviewMoment, reviewSummary, trialSentences } from '../../languages/phrases/coach.js';
import { iconButton, joined, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';
import { verdictLight } from '../toolbar/toolbar.js';

const LUCKY = svg`<path class="lucky" d="M-5 4H5L0-5z" />`;
const UNLUCKY = svg`<path class="unlucky" d="M-5-4H5L0 5z" />`;
const LEGEND = [
  ['mistake', svg`<circle r="4.5" />`],
  ['lucky', LUCKY],
  ['unlucky', UNLUCKY],
  ['rowDealt', svg`<path class="row" d="M0-6V6" stroke-width="1.5" />`],
] as const;

/** The slider says all of this aloud. */
const legend = ({ words }: Scene): TemplateResult =>
  html`<small class="graph-legend" aria-hidden="true">
    ${LEGEND.map(([key, mark]) => html`<span><svg viewBox="-6 -6 12 12">${mark}</svg>${words.say(key)}</span>`)}
  </small>`;

/** The chance of winning at each move. A decision holds its chance, drops by its loss, and then meets its luck. */
function graph(report: GameReview, length: number): unknown {
  const { decisions, moves } = report;
  const x = (index: number): string => `${(100 * index) / length}%`;
  const y = (chance: number): string => `${100 * (1 - chance)}%`;
  const corners = decisions.map(
    ({ from, to, chance, loss }) => `${from} ${1 - chance} ${(from + to) / 2} ${1 - chance + loss}`,
  );
  const line = `M${corners.join(' ')} ${length} ${1 - chanceAt(report, length)}`;
  const marks = decisions.map(({ from, to, chance, luck, better }) => [
    moves[to - 1].type === 'deal' ? svg`<line class="row" x1=${x(to)} x2=${x(to)} y2="100%" />` : nothing,
    isNotableLuck(luck)
      ? svg`<svg x=${x(to)} y=${y(chanceAt(report, to))}>${luck > 0 ? LUCKY : UNLUCKY}</svg>`
      : nothing,
    better ? svg`<circle cx=${x(from)} cy=${y(chance)} r="4.5" />` : nothing,
  ]);
  return svg`<svg viewBox="0 0 ${length} 1" preserveAspectRatio="none">
      <path class="area" d="${line}V1H0z" /><path class="line" d=${line} /></svg>${marks}`;
}

function timeline(scene: Scene, { index, length, report, slip }: ShownReview, description: string): TemplateResult {
  const seek = (to: number): void => scene.dispatch({ type: 'seek', index: to });
  const upright = (kind: string, at: number): unknown =>
    svg`<line class=${kind} x1="${(100 * at) / length}%" x2="${(100 * at) / length}%" y2="100%" />`;
  return html`<div class="timeline">
    ${iconButton(scene, 'previous', 'previous', () => seek(index - 1), index === 0)}
    <div>
      <input
        type="range"
        aria-label=${scene.words.say('review')}
        aria-valuetext=${description}
        max=${length}
        .value=${live(String(index))}
        @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <svg aria-hidden="true">
        ${report && graph(report, length)} ${slip && upright('slip', slip.index)}
        ${length ? upright('cursor', index) : nothing}
      </svg>
    </div>
    ${iconButton(scene, 'next', 'next', () => seek(index + 1), index === length)}
  </div>`;
}

/** Asks the solver, which peeks, where the win slipped away. Once that is known, it goes there. */
function slipButton(scene: Scene, { mayFindSlip, searching, slip, verdict }: ShownReview): unknown {
  const { words, dispatch } = scene;
  if (slip) {
    const label = words.say(slip.proved ? 'slipProved' : 'slipLikely', { index: slip.index + 1 });
    return button(label, () => dispatch({ type: 'seek', index: slip.index }));
  }
  if (!mayFindSlip || (verdict && !searching)) return nothing;
  const label = html`${words.say(searching ? 'checking' : 'findSlip')}<small>${words.say('peeks')}</small>`;
  return html`<button class="button" aria-disabled=${searching} @click=${sends(scene, 'find-slip')}>${label}</button>`;
}

function mistakeButtons(scene: Scene, { index, report }: ShownReview): TemplateResult[] {
  const { words, dispatch } = scene;
  const mistakes = report ? mistakesIn(report) : [];
  const at = report ? mistakes.indexOf(decisionAt(report, index)!) : -1;
  const next = mistakes[(at + 1) % mistakes.length];
  const label = words.say(at < 0 ? 'worstMistake' : 'nextMistake');
  return [
    button(label, () => dispatch({ type: 'seek', index: next.from }), { look: next && 'primary', disabled: !next }),
    button(words.say('betterPlan'), sends(scene, 'show-better'), { disabled: at < 0 }),
    button(words.say('tryAgain'), sends(scene, 'try-again'), { disabled: at < 0 }),
  ];
}

export function reviewPanel(scene: Scene, review: ShownReview): TemplateResult {
  const { words } = scene;
  const { report, progress, verdict } = review;
  const { title, notes } = reviewMoment(words, review);
  const description = [...title, verdict && words.say(verdict), ...notes].filter(Boolean).join('. ');
  const waiting = progress === null ? [] : [words.say('reviewing', { percent: percent(words, progress) })];
  const summary = report ? reviewSummary(words, report, review.isLost) : waiting;
  const mayHaveMistakes = report ? mistakesIn(report).length > 0 : progress !== null;
  return html`<div class="panel review" part="message">
    <p>${joined(...title)} ${verdict && verdictLight(verdict, words.say(verdict))}<small>${joined(...notes)}</small></p>
    ${iconButton(scene, 'close', 'close', sends(scene, 'close-review'))} ${timeline(scene, review, description)}
    ${report || progress !== null ? legend(scene) : nothing}
    <div class="summary"><small>${joined(...summary)}</small>${slipButton(scene, review)}</div>
    <div class="actions ${mayHaveMistakes ? '' : 'alone'}">
      ${mayHaveMistakes ? mistakeButtons(scene, review) : nothing}
      ${button(words.say('playFromHere'), sends(scene, 'play-from-here'))}
    </div>
  </div>`;
}

export function trialPanel(scene: Scene, trial: ShownTrial): TemplateResult {
  const { words } = scene;
  const [title, note] = trialSentences(words, trial);
  const actions = [
    button(words.say('tryAgain'), sends(scene, 'try-again'), { disabled: !trial.canUndo }),
    button(words.say('betterPlan'), sends(scene, 'show-better')),
  ];
  const close = iconButton(scene, 'backToReview', 'close', sends(scene, 'dismiss'));
  return panel(title, note, actions, { kind: 'hint plan', close });
}
