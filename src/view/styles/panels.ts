import { css } from 'lit';

export const panelStyles = css`
  .messages {
    position: absolute;
    inset: auto 6px 0;
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    pointer-events: none;
  }
  .dock {
    max-width: 100%;
  }
  .panel,
  .toast {
    margin-bottom: 8px;
    border: 1px solid #fff3;
    border-radius: 14px;
    background: #151d1b;
    box-shadow: 0 4px 18px #0006;
    color: #fff;
    animation: rise 0.15s;
  }
  .toast {
    padding: 0.6em 1.1em;
    text-align: center;
  }
  /* Most searches end before this shows. */
  .thinking {
    animation: appear 0.2s 0.3s backwards;
  }
  .panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 2px 12px;
    padding: 5px;
    pointer-events: auto;
  }
  .panel > p {
    flex: 1 1 6em;
    max-width: 36em;
    padding-block: 3px;
    padding-inline: 9px 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  /* On a narrow table the close button keeps to the first row, and the other buttons share the second. */
  .closable .actions .button,
  .review .actions .button {
    flex-grow: 1;
    padding-inline: 0.6em;
  }
  @container (width <= 54em) {
    .closable .actions {
      order: 1;
      width: 100%;
    }
  }

  .review {
    width: 62em;
    max-width: 100%;
  }
  .review .actions {
    order: 1;
    width: 100%;
  }
  .review .light {
    margin-inline-start: 0.6em;
    font-weight: 400;
    white-space: nowrap;
  }
  .timeline {
    display: flex;
    flex: 1 1 100%;
  }
  .timeline div {
    position: relative;
    flex: 1;
  }
  .timeline input {
    width: 100%;
    height: 40px;
    margin: 0;
    accent-color: var(--accent);
    vertical-align: top;
  }
  .timeline div svg {
    position: absolute;
    top: 0;
    left: 8px;
    width: calc(100% - 16px);
    height: 10px;
    overflow: visible;
    fill: #ff7a70;
    pointer-events: none;
  }
  @container (width > 36em) {
    .timeline {
      flex: 1 1 18em;
      order: 1;
    }
    .review > p {
      flex-basis: 80%;
      max-width: none;
    }
    .review .actions {
      width: auto;
    }
  }

  .drop {
    position: absolute;
    inset: 10px;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 14px;
    background: #000a;
    color: #fff;
    font-size: 1.6em;
    pointer-events: none;
  }
`;
