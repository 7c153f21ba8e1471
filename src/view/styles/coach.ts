import { css } from 'lit';

/** The panels of a plan and of a review. Their size does not follow their words, so their buttons stay put. */
export const coachStyles = css`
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
  .review .actions {
    display: grid;
    flex: auto;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
  }
  @container (width < 24em) {
    .review .actions .button {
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
  .timeline .row {
    stroke: currentColor;
    stroke-dasharray: 2 3;
    opacity: 0.5;
  }
  .timeline circle {
    fill: #ff6257;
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
    .summary,
    .review .actions {
      order: 2;
    }
  }
`;
