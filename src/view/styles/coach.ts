import { css } from 'lit';

/** A hint's marks, and the panels of a plan and of a review. A panel's width is fixed, so that its buttons stay put. */
export const coachStyles = css`
  .arrow {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #2a2000b0;
    stroke-width: calc(var(--ring) * 1.5 + 3px);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .arrow path + path {
    stroke: var(--accent);
    stroke-width: calc(var(--ring) * 1.5);
  }

  /* The column of the stage is lit, and that of the plan's goal is ringed, as the goal is in the panel. */
  .numbered :is([data-stage], [data-goal])::before {
    inset-inline: 20%;
    border-radius: 6px;
    font-weight: 700;
  }
  .numbered [data-goal]::before,
  .goal::before {
    outline: 1.5px solid var(--accent);
    outline-offset: -1px;
  }
  .numbered [data-stage]::before {
    background: var(--accent);
    color: var(--accent-text, #241c00);
  }
  .spot [data-stage] {
    border-radius: var(--radius);
    background: linear-gradient(#fff4, #fff0);
  }
  .title,
  .goal {
    display: block;
  }
  .goal {
    font-weight: 400;
  }
  .goal::before {
    content: '';
    display: inline-block;
    width: 1.2em;
    height: 0.7em;
    margin-inline-end: 0.45em;
    border-radius: 4px;
  }

  .plan,
  .review {
    width: 62em;
    max-width: 100%;
  }
  .plan > p,
  .review > p {
    max-width: none;
  }
  .plan .actions,
  .review .actions {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .plan .actions .button:not(.bare),
  .review .actions .button {
    flex: auto;
    padding-inline: 0.6em;
  }
  @container (width < 39em) {
    .plan .actions {
      order: 1;
      width: 100%;
    }
  }

  .review > p {
    flex-basis: 70%;
  }
  .review > p small {
    min-height: 1.3em;
  }
  .review .light {
    margin-inline-start: 0.6em;
    font-weight: 400;
    white-space: nowrap;
  }
  .review {
    width: 74em;
  }
  .dock .panel.review {
    row-gap: 5px;
  }
  @container (width > 44em) and (height >= 30em) {
    .plan,
    .review {
      padding: 8px 10px 10px 5px;
    }
  }
  .review .actions.alone {
    flex: none;
  }
  .review .actions {
    display: grid;
    flex: auto;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
  }
  @container (width < 24em) {
    .review .actions:not(.alone) .button {
      padding-inline: 0.25em;
      font-size: 0.9em;
    }
  }
  .summary {
    display: flex;
    flex: 1 1 16em;
    align-items: center;
    gap: 8px;
    padding-inline-start: 9px;
  }
  .summary > small {
    flex: 1;
  }
  .summary .button {
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0;
    max-width: 50%;
    padding: 2px 0.6em;
    font-size: 0.86em;
    line-height: 1.15;
  }

  .timeline {
    --height: clamp(30px, 10cqh, 84px);
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    direction: ltr;
  }
  .timeline div {
    position: relative;
    flex: 1;
    height: var(--height);
    margin-block: 5px;
  }
  /* The slider is unseen, and lies over the graph. It reaches past it by half of its thumb on each side. */
  .timeline input {
    position: absolute;
    left: -12px;
    width: calc(100% + 24px);
    height: 100%;
    margin: 0;
    opacity: 0;
    appearance: none;
    cursor: ew-resize;
    touch-action: pan-y;
  }
  .timeline ::-webkit-slider-thumb {
    width: 24px;
    height: var(--height);
    appearance: none;
  }
  .timeline ::-moz-range-thumb {
    width: 24px;
  }
  .timeline div > svg {
    width: 100%;
    height: 100%;
    border-radius: 3px;
    background: #8882;
    pointer-events: none;
  }
  .timeline div svg {
    overflow: visible;
  }
  .timeline :focus-visible + svg {
    outline: 2px solid;
    outline-offset: 3px;
  }
  .area {
    fill: currentColor;
    opacity: 0.16;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .review .row {
    stroke: currentColor;
    stroke-dasharray: 2 3;
    opacity: 0.5;
  }
  .review circle {
    fill: #ff6257;
  }
  @container (width > 44em) and (height >= 30em) {
    .timeline :is(.lucky, .unlucky) {
      scale: 1.6;
    }
    .timeline circle {
      stroke: #ff6257;
      stroke-width: 3;
    }
  }
  .graph-legend {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9em;
    margin-top: -4px;
    font-size: 0.8em;
  }
  /* The smallest tables need the room for the cards. */
  @container (height < 21em) or ((width < 24em) and (height < 42em)) {
    .graph-legend {
      display: none;
    }
  }
  .graph-legend svg {
    width: 1em;
    height: 1em;
    margin-inline-end: 0.2em;
    vertical-align: -0.15em;
  }
  .lucky {
    fill: #3fd274;
  }
  .unlucky {
    fill: #5fb0ff;
  }
  .slip {
    stroke: #ff6257;
    stroke-width: 2;
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  @container (aspect-ratio > 4/3) and (height < 30em) {
    .plan {
      width: 80em;
    }
    .goal {
      display: inline-block;
      margin-inline-end: 0.8em;
    }
    .plan small {
      display: inline-block;
    }
    .dock .panel.review {
      row-gap: 2px;
      padding-block: 4px;
    }
  }
  @container (aspect-ratio > 4/3) and (height < 21em) {
    .goal,
    .plan small {
      display: inline;
      font-size: 0.86em;
    }
  }
  /* Sideways, the graph shares the first row with the words. */
  @container (aspect-ratio > 4/3) and (height < 30em) and (width > 39em) {
    .review > p {
      flex: 0 0 38%;
    }
    .timeline {
      flex-basis: 40%;
    }
    .review > .bare {
      order: 1;
    }
    .graph-legend {
      order: 1;
      justify-content: end;
      padding-inline-end: 80px;
    }
    .summary,
    .review .actions {
      order: 2;
    }
  }
`;
