import { css } from 'lit';

export const statisticsStyles = css`
  /* The dialog keeps its top, so that the chips stay under the finger as the figures below them change. */
  dialog.statistics {
    --top-margin: max(10px, 50dvh - 24em);
    max-height: calc(100dvh - var(--top-margin) - 10px);
    margin-top: var(--top-margin);
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    text-align: center;
  }
  .headline div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .headline dd {
    color: var(--accent-ink);
    font-size: 2em;
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }
  .headline dt {
    font-size: 0.86em;
  }

  .statistics .trend h3 {
    margin: 0 0 2px;
  }
  .rate {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  .rate-chart,
  .latest {
    margin-top: 6px;
    direction: ltr;
  }
  .rate-chart {
    --height: 56px;
    display: flex;
    align-items: center;
  }
  /* Each mark lies under its game's place on the line. */
  .rate-chart + .latest {
    margin: 0 0 0 32px;
  }
  .rate-line {
    flex: 1;
    width: 0;
    height: var(--height);
    overflow: visible;
    fill: none;
    stroke: var(--accent-ink);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .rate-line path {
    vector-effect: non-scaling-stroke;
  }
  .rate-line .levels {
    stroke: var(--line);
    stroke-width: 1;
  }
  .rate-line .area {
    fill: var(--chosen);
    stroke: none;
  }
  .latest {
    display: grid;
    grid-template-columns: repeat(30, 1fr);
    align-items: end;
    gap: 2px;
    height: 12px;
  }
  .outcome-mark {
    height: 12px;
    border: 1.5px solid var(--accent-ink);
    border-radius: 2px;
    background: var(--accent-ink);
    forced-color-adjust: none;
  }
  .outcome-mark.assisted {
    background: none;
  }
  .outcome-mark.given-up {
    height: 4px;
    border-color: #8c948f;
    background: #8c948f;
  }
  .trend .legend {
    margin-bottom: 0;
  }
  .legend .outcome-mark {
    flex: none;
    width: 9px;
  }

  .details {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(11em, 40%)), 1fr));
    column-gap: 18px;
    align-content: start;
    font-size: 0.9em;
  }
  .details div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    padding-block: 0.4em;
    border-top: 1px solid var(--line);
  }
  .details dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .reset {
    grid-column: 1 / -1;
    text-align: end;
  }
`;
