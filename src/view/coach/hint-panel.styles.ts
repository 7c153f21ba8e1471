import { css } from 'lit';

/** A hint's marks and its panel. A plan's panel has a fixed width, so that its buttons stay put. */
export const hintStyles = css`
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

  .plan {
    width: 62em;
    max-width: 100%;
  }
  .plan > p {
    max-width: none;
  }
  .plan .actions {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .plan .actions .button:not(.bare) {
    flex: auto;
    padding-inline: 0.6em;
  }
  @container (width < 39em) {
    .plan .actions {
      order: 1;
      width: 100%;
    }
  }
  @container (width > 44em) and (height >= 30em) {
    .plan {
      padding: 8px 10px 10px 5px;
    }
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
  }
  @container (aspect-ratio > 4/3) and (height < 21em) {
    .goal,
    .plan small {
      display: inline;
      font-size: 0.86em;
    }
  }
`;
