import { css } from 'lit';

/** The panel's width is fixed, so that its buttons stay put. */
export const reviewStyles = css`
  .dock .panel.review {
    gap: 5px 0;
    width: 62em;
    max-width: 100%;
  }
  .review-head {
    flex: 1 1 100%;
  }
  .review-head p {
    padding-block-start: 3px;
    padding-inline: 9px;
    font-weight: 600;
  }
  /* Room for a mistake's sentences, so that the cards do not shift as the graph is dragged along. */
  .review:not(.summary) .review-head {
    min-height: 5.4em;
  }
  .summary .title {
    font-size: 1.15em;
  }
  .corner {
    position: relative;
    z-index: 1;
    display: flex;
    float: right;
    margin-block: -3px -4px;
  }
  [dir='rtl'] .corner {
    float: left;
  }
  .worst {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    gap: 4px;
    padding-inline-start: 9px;
  }
  .worst > small {
    flex: 0 1 min-content;
    padding-inline-end: 5px;
  }
  .worst .button {
    flex: 1;
    max-width: 33%;
    border-color: var(--mistake);
  }
  .review .actions {
    display: grid;
    flex: 1 1 100%;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
    gap: 4px;
  }
  .summary .actions {
    grid-auto-columns: auto;
  }
  .review .button:not(.bare) {
    padding-inline: 0.4em;
    line-height: 1.1;
  }
  .added-actions {
    display: flex;
    flex: 1 1 100%;
    gap: 4px;
  }
  .added-actions:empty {
    display: none;
  }
  .dock .added-actions .button {
    flex: 1;
    min-height: 32px;
    white-space: nowrap;
  }
  .no-slip {
    align-self: center;
    padding-inline: 9px;
    opacity: 1;
  }

  @container (width > 44em) and (height >= 30em) {
    .review {
      padding: 8px 10px 10px;
    }
  }
  @container (width < 30em) {
    .review:not(.summary) .review-head {
      min-height: 6.3em;
    }
    .review .button {
      font-size: 0.92em;
    }
  }
  @container (width < 24em) {
    .review .sentence {
      font-size: 0.9em;
    }
    .summary .title {
      font-size: 1em;
    }
    .worst {
      padding: 0;
    }
    .worst > small {
      display: none;
    }
  }
  /* Sideways, the words take the first row, and the graph shares the second with the buttons. */
  @container (aspect-ratio > 4/3) and (height < 30em) and (width > 39em) {
    .dock .panel.review {
      gap: 0 4px;
      width: 80em;
    }
    .review:not(.summary) .review-head {
      min-height: 2.6em;
    }
    .review :is(.title, .sentence, p small) {
      display: inline;
      margin-inline-end: 0.7em;
    }
    .summary .review-head {
      flex-basis: 45%;
    }
    .summary .title {
      display: block;
    }
    .worst {
      flex-basis: 45%;
    }
    .review :is(.timeline, .actions) {
      flex: 1 1 35%;
      order: 2;
    }
    .review .added-actions {
      flex: none;
      order: 2;
      margin-block: 2px;
    }
    .graph-legend {
      display: none;
    }
  }
`;
