import { css } from 'lit';

/** The panel's width is fixed, so that its buttons stay put. */
export const reviewStyles = css`
  .review > p {
    max-width: none;
  }
  .review .actions {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .review .actions .button {
    flex: auto;
    padding-inline: 0.6em;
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
    max-width: 100%;
  }
  .dock .panel.review {
    row-gap: 5px;
  }
  @container (width > 44em) and (height >= 30em) {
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

  @container (aspect-ratio > 4/3) and (height < 30em) {
    .dock .panel.review {
      row-gap: 2px;
      padding-block: 4px;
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
