import { css } from 'lit';

export const timelineStyles = css`
  .timeline {
    --height: clamp(34px, 9cqh, 84px);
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
  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    box-sizing: border-box;
    width: 32px;
    height: calc(var(--height) + 1em);
    padding-right: 5px;
    font-size: 10px;
    line-height: 1;
    text-align: right;
    white-space: nowrap;
  }
  .half {
    stroke: currentColor;
    opacity: 0.2;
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
    fill: var(--mistake);
  }
  /* A triangle points at its place on the line from beside it, since a mistake's dot may be there too. */
  .timeline .lucky {
    transform: translateY(11px);
  }
  .timeline .unlucky {
    transform: translateY(-11px);
  }
  @container (width > 44em) and (height >= 30em) {
    .timeline :is(.lucky, .unlucky) {
      scale: 1.6;
    }
    .timeline circle {
      stroke: var(--mistake);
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
    stroke: var(--mistake);
    stroke-width: 2;
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
`;
