import { css } from 'lit';

/** The box, its themes, and where the toolbar goes in each shape of box. */
export const frameStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: -moz-available;
    width: -webkit-fill-available;
    max-width: 100%;
    overflow: hidden;
    /* Also makes this the box that the table fills, whatever the page says about position. */
    contain: content;
  }
  :host([hidden]) {
    display: none;
  }
  /* Gives a bare tag its size, and gives way to any that the page sets. */
  .default-size {
    /* A track, unlike a width, does not stop a flex item or grid column around the game from shrinking. */
    display: grid;
    grid-template-columns: minmax(0, 960px);
    max-height: 100%;
    overflow: hidden;
  }
  .default-size::before {
    content: '';
    padding-top: clamp(300px, min(165%, 100svh), 720px);
  }

  .table {
    /* Nothing is inherited from the page but whether we can be seen and touched. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    --felt: var(--spider-table, var(--theme));
    --paper: var(--spider-card-face, #fffefa);
    --accent: var(--spider-accent, #ffd54a);
    position: absolute;
    inset: 0;
    container-type: size;
    background: radial-gradient(130% 110% at 50% 35%, #ffffff0d, #0000 45%, #0006), var(--felt);
    color: var(--felt-text);
    /* "only" keeps a browser's automatic dark mode off the cards. */
    color-scheme: only light;
    font-family: var(--spider-font, system-ui, sans-serif);
    line-height: 1.3;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: none;
  }
  .theme-green {
    --theme: #17693f;
  }
  .theme-blue {
    --theme: #1b5a80;
  }
  .theme-wine {
    --theme: #6e2436;
  }
  .theme-slate {
    --theme: #343b46;
  }

  /* Wide: one bar along the top. */
  .frame {
    display: grid;
    grid-template: 'toolbar status' auto 'felt felt' minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100%;
    font-size: 0.875em;
    overflow: clip;
  }
  .felt {
    grid-area: felt;
    position: relative;
    isolation: isolate;
  }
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

  /* Upright: the buttons go to the bottom, under the thumb. */
  @container (width < 44em) and (aspect-ratio <= 4/3) {
    .frame {
      grid-template: 'status' auto 'felt' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
    }
    .toolbar {
      padding: 3px;
    }
    .toolbar .button {
      flex: 1 1 0;
      min-width: 0;
      padding-inline: 0;
    }
    .status {
      justify-content: start;
      gap: 0.7em;
      padding-inline: 10px 0;
    }
    .status dl {
      gap: clamp(0.7em, 6cqw - 0.6em, 1.4em);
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

  /* Sideways: a rail, which leaves the columns all the height there is. */
  @container (aspect-ratio > 4/3) and ((height < 30em) or (width < 44em)) {
    .frame {
      grid-template: 'status felt' auto 'toolbar felt' minmax(0, 1fr) / 4.6em minmax(0, 1fr);
    }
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

  @media (forced-colors: active) {
    .table {
      --accent: Highlight;
      color-scheme: light dark;
    }
  }
  .animation-off *,
  .animation-off ::after {
    animation: none !important;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::after {
      animation: none !important;
    }
  }
`;
