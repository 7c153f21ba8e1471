import { css } from 'lit';

/**
 * A browser works a card's style out again on most frames in which it moves, and parses every var() each time.
 * So cards take their size and corners from their parent, and their other lengths from its font size, a card's width.
 * A face at rest paints nothing but its canvas. A mark is a ring around that, so it works with any deck.
 */
export const cardStyles = css`
  .card-layer {
    position: absolute;
    contain: size layout;
  }
  /* It has no box: it only holds what the cards inherit. */
  .cards {
    display: contents;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--radius);
    font-size: var(--card-width);
  }
  .cards,
  .picture,
  .swatches {
    /* A card is a picture whose colours carry meaning. */
    forced-color-adjust: none;
  }
  .swatches i {
    border-radius: var(--spider-card-radius, 8%);
    transition:
      color 1ms,
      border-radius 1ms;
  }

  .card,
  .dimmer {
    position: absolute;
    width: inherit;
    height: inherit;
    contain: size layout;
    border-radius: inherit;
  }
  .dimmer {
    box-sizing: content-box;
    background: #1f3f6b1e;
    pointer-events: none;
  }
  /* A canvas is a layer anyway. With this, moving one repaints nothing. */
  .card.painted {
    will-change: translate;
  }
  .picture {
    position: relative;
    flex: none;
    width: var(--width);
    height: var(--height);
    border-radius: 0.08em;
    font-size: var(--width);
  }
  .card canvas,
  .picture canvas,
  .cover,
  .cover .back {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  /* Hides the face of a card for the first half of its turn. */
  .cover {
    opacity: 0;
  }
  .cover .back {
    border-radius: var(--radius);
  }

  /* A sideways pull at a card must not turn the browser's page back. */
  .playable .card {
    touch-action: pan-y pinch-zoom;
  }
  .playable .movable {
    cursor: grab;
  }
  .playable .descends {
    touch-action: none;
  }
  .card.in-stock {
    pointer-events: none;
  }
  .card.buried {
    visibility: hidden;
    content-visibility: hidden;
  }
  .card.held {
    box-shadow: 0 0.08em 0.18em #0006;
  }

  .card[data-mark] {
    box-shadow:
      0 0 0 var(--ring) var(--accent),
      0 0 calc(var(--ring) * 4) var(--accent);
  }
  /* This ring is shifted down, so that it does not cover the index of the card behind. */
  .card[data-mark='source']:not(.in-stock) {
    box-shadow: 0 var(--ring) 0 var(--ring) var(--accent);
  }
`;
