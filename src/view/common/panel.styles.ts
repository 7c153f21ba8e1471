import { css } from 'lit';

export const panelStyles = css`
  .messages {
    position: absolute;
    inset: auto 6px var(--tray);
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    pointer-events: none;
  }
  .dock {
    max-width: 100%;
  }
  /* All that lies over the table is cut from one cloth. */
  .panel,
  .toast,
  dialog {
    --button: #9aa39e2b;
    --focus: var(--ink);
    border: 1px solid #ffffff2b;
    border-radius: 16px;
    background: var(--surface);
    box-shadow:
      0 1px 3px #0006,
      0 8px 28px #0006;
    color: var(--ink);
    animation: rise 0.15s;
  }
  .panel,
  .toast {
    margin-bottom: 8px;
  }
  h2 {
    color: var(--accent-ink);
    font-size: 1.25em;
    font-weight: 600;
  }
  .toast {
    padding: 0.6em 1.1em;
    text-align: center;
  }
  /* A notice lies over the home piles, where it hides no card in play. */
  .tray .toast {
    position: absolute;
    top: 100%;
    max-width: 100%;
    padding-block: 0.45em;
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
    overflow-wrap: break-word;
  }

  /* Upright. */
  @container (width < 30em) {
    .dock .panel {
      gap: 2px 6px;
      margin-bottom: 6px;
      font-size: 0.9em;
      line-height: 1.2;
    }
  }
  /* Sideways, a panel is one slim row, which lies over the foot of the longest column and does not squeeze it. */
  @container (aspect-ratio > 4/3) and (height < 30em) {
    .dock .panel {
      gap: 0 8px;
      margin-bottom: 2px;
      padding: 1px 3px;
      border-radius: 11px;
      font-size: 0.82em;
      line-height: 1.15;
    }
    .dock .panel > p {
      padding-block: 2px;
    }
    .dock .button {
      min-height: 30px;
      border-radius: 8px;
    }
    .dock .actions {
      gap: 4px;
    }
  }

  slot {
    -webkit-user-select: text;
    user-select: text;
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
