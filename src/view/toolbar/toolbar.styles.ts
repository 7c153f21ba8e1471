import { css } from 'lit';

/** The buttons and the status. ../table/table-view.styles.ts says where they go in each shape of box. */
export const toolbarStyles = css`
  .toolbar,
  .status {
    display: flex;
    align-items: center;
    background: var(--spider-toolbar, #0005);
    color: var(--toolbar-text);
  }
  .toolbar {
    grid-area: toolbar;
    gap: 2px;
    padding: 4px 8px;
  }
  .toolbar .button {
    background: none;
  }
  .status {
    grid-area: status;
    justify-content: end;
    gap: 1.4em;
    padding: 0 8px;
    white-space: nowrap;
  }
  .study-name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .study-name span {
    margin-inline-start: 0.4em;
    opacity: 0.85;
  }
  .status dl {
    display: flex;
    gap: inherit;
  }
  .status dl div {
    line-height: 1.15;
  }
  dt {
    opacity: 0.85;
  }
  .status dt {
    font-size: 0.8em;
  }
  /* With a size of its own, a figure can change without moving its neighbours or laying the frame out again. */
  .status dd {
    width: 4.4ch;
    height: 1.15em;
    contain: size layout;
    font-size: 1.05em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .status dl :last-child dd {
    width: 5ch;
  }

  @container (width < 62em) {
    .toolbar .button {
      flex-direction: column;
      gap: 1px;
      min-width: 5.6em;
      padding: 4px;
      font-size: 0.8em;
    }
  }

  /* Upright. */
  @container (width < 44em) and (aspect-ratio <= 4/3) {
    .toolbar {
      padding: 3px;
    }
    .toolbar .button {
      flex: 1 1 0;
      min-width: min-content;
      padding-inline: 0;
      /* Five words share the width, however large the player's text. */
      font-size: min(0.8em, 4cqw);
    }
    .status {
      justify-content: start;
      gap: 0.7em;
      padding-inline: 10px 0;
      font-size: min(1em, 5.6cqw);
    }
    .status dl {
      gap: clamp(0.7em, 6cqw - 0.6em, 1.4em);
      margin-inline-end: auto;
    }
    .study-name {
      margin-inline-end: auto;
    }
    .status .button {
      margin-inline-start: -0.7em;
    }
    .verdict {
      min-width: 0;
      font-size: 0.8em;
      white-space: normal;
    }
  }

  /* Sideways. */
  @container (aspect-ratio > 4/3) and ((height < 30em) or (width < 44em)) {
    .toolbar,
    .status,
    .status dl {
      flex-direction: column;
      gap: 0;
      padding: 0;
      text-align: center;
    }
    .toolbar {
      align-items: stretch;
      justify-content: end;
    }
    .toolbar .button {
      flex: 0 1 52px;
      flex-direction: column;
      gap: 0;
      min-width: 0;
      min-height: 24px;
      padding: 0;
      font-size: 0.75em;
    }
    .status {
      font-size: 0.75em;
      line-height: 1.15;
      white-space: normal;
    }
    .study-name {
      margin-top: 6px;
      overflow-wrap: anywhere;
    }
    .study-name span {
      display: none;
    }
    .status dl div {
      margin-top: 4px;
    }
    .status dt {
      font-size: 1em;
    }
    .status dd,
    .status dl :last-child dd {
      width: 100%;
      font-size: 1.15em;
    }
    .status dl {
      width: 100%;
    }
    .status .button {
      width: 100%;
      min-height: 32px;
      margin: 0;
    }
    .status .light::before {
      display: block;
      margin: 5px auto 1px;
    }
  }
  @container (aspect-ratio > 4/3) and (height < 21em) {
    .toolbar .button span {
      position: absolute;
      opacity: 0;
    }
  }
`;
