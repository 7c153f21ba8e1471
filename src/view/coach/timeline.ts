// The graph of the chance of winning, which is also the review's slider.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { chanceAt, isNotableLuck } from '../../game/chances.js';
import type { ShownReview } from '../../game/model.js';
import { forkOf, type GameReview } from '../../game/report.js';
import { iconButton } from '../common/panel.js';
import type { Scene } from '../common/scene.js';
import { scale } from './rate-line.js';

const LUCKY = svg`<path class="lucky" d="M-5 4H5L0-5z" />`;
const UNLUCKY = svg`<path class="unlucky" d="M-5-4H5L0 5z" />`;
const LEGEND = [
  ['mistake', svg`<circle r="4.5" />`],
  ['lucky', LUCKY],
  ['unlucky', UNLUCKY],
  ['rowDealt', svg`<path class="row" d="M0-6V6" stroke-width="1.5" />`],
] as const;

/** The slider says all of this aloud. */
export const legend = ({ words }: Scene): TemplateResult =>
  html`<small class="graph-legend" aria-hidden="true">
    ${LEGEND.map(([key, mark]) => html`<span><svg viewBox="-6 -6 12 12">${mark}</svg>${words.say(key)}</span>`)}
  </small>`;

/** The chance of winning at each move. It is the figure that the panel gives there. */
function graph(report: GameReview, length: number): unknown {
  const { decisions, moves } = report;
  const x = (index: number): string => `${(100 * index) / length}%`;
  const y = (chance: number): string => `${100 * (1 - chance)}%`;
  const corners = Array.from({ length: length + 1 }, (_, index) => `${index} ${1 - chanceAt(report, index)}`);
  const line = `M${corners.join(' ')}`;
  const marks = decisions.map((decision) => {
    const { to, chance, luck, better } = decision;
    return [
      moves[to - 1].type === 'deal' ? svg`<line class="row" x1=${x(to)} x2=${x(to)} y2="100%" />` : nothing,
      isNotableLuck(luck)
        ? svg`<svg x=${x(to)} y=${y(chanceAt(report, to))}>${luck > 0 ? LUCKY : UNLUCKY}</svg>`
        : nothing,
      better ? svg`<circle cx=${x(forkOf(report, decision))} cy=${y(chance)} r="4.5" />` : nothing,
    ];
  });
  return svg`<line class="half" x2="100%" y1="50%" y2="50%" /><svg viewBox="0 0 ${length} 1" preserveAspectRatio="none">
      <path class="area" d="${line}V1H0z" /><path class="line" d=${line} /></svg>${marks}`;
}

export function timeline(
  scene: Scene,
  { index, length, report, slip }: ShownReview,
  description: string,
): TemplateResult {
  const seek = (to: number): void => scene.dispatch({ type: 'seek', index: to });
  const upright = (kind: string, at: number): unknown =>
    svg`<line class=${kind} x1="${(100 * at) / length}%" x2="${(100 * at) / length}%" y2="100%" />`;
  return html`<div class="timeline">
    ${iconButton(scene, 'previous', 'previous', () => seek(index - 1), index === 0)} ${scale(scene.words)}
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
