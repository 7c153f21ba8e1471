import { css, unsafeCSS, type CSSResult } from 'lit';

/** The lightness at which black and white stand out equally, at more than 4.5 to 1. */
const MIDDLE = 49.4;
/** The default toolbar darkens the felt by a third, which brings this lightness down to the middle. */
const MIDDLE_UNDER_TOOLBAR = 72;

/** Black or white, whichever reads better on a custom property's colour. Lightness is clamped, so it is 0 or 100. */
const readableOn = (property: string, middle = MIDDLE): CSSResult =>
  unsafeCSS(`lch(from var(${property}) calc((${middle} - l) * 9999) 0 0 / 1)`);

/**
 * The colours that follow from the page's. One that is derived from a property which the page has not set is invalid,
 * so var() takes its fallback. So it does in a browser that cannot derive colours.
 */
export const colourStyles = css`
  .table {
    --felt-text: var(--spider-text, var(--on-felt, #fff));
    --toolbar-text: var(--spider-text, var(--on-toolbar, var(--on-darkened-felt, #fff)));
    /* These two have a value only where the page has chosen colours. */
    --accent-text: var(--spider-accent-text, var(--on-accent));
    --panel-text: var(--spider-panel-text, var(--on-panel));
    /* Panels and dialogs are a deep shade of the felt. On them: text, the accent as text, and what is chosen. */
    --surface: var(--spider-panel, var(--table-shade, var(--theme-shade)));
    --ink: var(--panel-text, #f8f6ee);
    --accent-ink: var(--panel-text, var(--light-accent, var(--accent)));
    --chosen: var(--faint-accent, #ffd54a24);
    --line: #8c948f55;
  }
  @supports (color: lch(from red calc(1 - l) c h)) {
    .table {
      --on-felt: ${readableOn('--spider-table')};
      --on-darkened-felt: ${readableOn('--spider-table', MIDDLE_UNDER_TOOLBAR)};
      --on-toolbar: ${readableOn('--spider-toolbar')};
      --on-accent: ${readableOn('--spider-accent')};
      --on-panel: ${readableOn('--spider-panel')};
      --light-accent: lch(from var(--spider-accent) max(l, 65) c h);
      --table-shade: lch(from var(--spider-table) 14 min(c, 15) h / 1);
      --faint-accent: lch(from var(--spider-accent) l c h / 0.15);
    }
  }
`;
