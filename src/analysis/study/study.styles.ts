import { css } from 'lit';

export const studyStyles = css`
  :host {
    display: block;
    max-width: 46rem;
    margin-block: 1em;
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  figure,
  .fault {
    --accent: var(--spider-accent, #ffd54a);
    margin: 0;
    border-radius: 10px;
    background: var(--spider-panel, #1a2336);
    color: var(--spider-panel-text, #fff);
    font: 0.9375rem/1.4 var(--spider-font, system-ui, sans-serif);
    text-align: start;
    overflow: clip;
  }
  .fault {
    padding: 0.8em 1em;
  }
  .fault span {
    display: block;
    color: var(--accent);
    overflow-wrap: anywhere;
  }
  /* The columns' numbers, and then the longest column or the stock and the home piles. A card is about 8.5% wide. */
  .place {
    --step: min(5%, max(23px, 3%));
    position: relative;
    padding-top: calc(26px + max(34%, 12.5% + var(--steps, 0) * var(--step)));
    background: #26324a;
  }
  spider-line-table {
    position: absolute;
    inset: 0;
  }
  .controls {
    display: flex;
    align-items: center;
    height: 52px;
    padding-inline: 4px;
  }
  .controls p {
    flex: 1;
    line-height: 1.2;
    text-align: center;
  }
  .controls .bare {
    width: 44px;
    height: 44px;
  }
  .controls .primary {
    max-width: 45%;
    padding-inline: 0.6em;
    line-height: 1.1;
  }
  .comments {
    display: grid;
    padding: 0.6em 1em 0.8em;
    border-top: 1px solid #8884;
  }
  .comments p {
    grid-area: 1 / 1;
    overflow-wrap: anywhere;
  }
  .room {
    visibility: hidden;
  }
  .room::before {
    content: attr(data-text);
  }
`;
