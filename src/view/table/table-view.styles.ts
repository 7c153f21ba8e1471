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
    /* Specks on tiles whose sizes share no factor make a grain that the eye finds no pattern in. */
    background:
      radial-gradient(circle at 30% 60%, #ffffff0b, #0000 1px) 0 0 / 3px 5px,
      radial-gradient(circle at 70% 30%, #00000014, #0000 1.1px) 0 0 / 5px 4px,
      radial-gradient(circle at 40% 20%, #00000010, #0000 1.2px) 0 0 / 4px 7px,
      radial-gradient(circle at 60% 70%, #ffffff09, #0000 1.2px) 0 0 / 7px 3px,
      radial-gradient(130% 110% at 50% 35%, #ffffff14, #0000 45%, #0006),
      var(--felt);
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
  /* A study lies on slate paper, ruled in squares, where a game lies on felt. */
  .study .felt {
    background:
      repeating-linear-gradient(#ffffff0d 0 1px, #0000 0 28px),
      repeating-linear-gradient(90deg, #ffffff0d 0 1px, #0000 0 28px), #26324a;
    box-shadow: inset 0 0 0 2px var(--accent);
    color: #fff;
  }
  .study .watermark {
    display: none;
  }
  .theme-green {
    --theme: #17693f;
    --theme-shade: #11291e;
  }
  .theme-blue {
    --theme: #1b5a80;
    --theme-shade: #112535;
  }
  .theme-wine {
    --theme: #6e2436;
    --theme-shade: #2e161d;
  }
  .theme-slate {
    --theme: #343b46;
    --theme-shade: #1a1e25;
  }

  /* Wide: one bar along the top. */
  .frame {
    display: grid;
    grid-template: 'toolbar status' auto 'felt felt' minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100%;
    font-size: 0.875em;
    overflow: clip;
    /* Otherwise each frame that any table draws sorts the cards of every table on the page into layers. */
    content-visibility: auto;
  }
  .felt {
    grid-area: felt;
    position: relative;
    isolation: isolate;
  }

  /* With no toolbar, no room is kept for one. */
  .felt:only-child {
    grid-area: 1 / 1 / -1 / -1;
  }

  /* Upright: the buttons go to the bottom, under the thumb. */
  @container (width < 44em) and (aspect-ratio <= 4/3) {
    .frame {
      grid-template: 'status' auto 'felt' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
    }
  }

  /* Sideways: a rail, which leaves the columns all the height there is. */
  @container (aspect-ratio > 4/3) and ((height < 30em) or (width < 44em)) {
    .frame {
      grid-template: 'status felt' auto 'toolbar felt' minmax(0, 1fr) / 4.6em minmax(0, 1fr);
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
