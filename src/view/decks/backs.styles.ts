import { css } from 'lit';

/**
 * The backs are CSS and not canvases, because half of the cards start face down and each canvas delays the first frame.
 * A back's font size is its width.
 */
export const backStyles = css`
  /* A web. */
  .cardBack-blue {
    --card-back: #23498f;
    --design:
      repeating-radial-gradient(circle, #0000 0 calc(0.12em - 1px), #fff5 0.12em, #0000 calc(0.12em + 0.5px)),
      repeating-conic-gradient(#fff6, #0000 1.2deg 21.3deg, #fff6 22.5deg);
  }
  /* Harlequin diamonds. */
  .cardBack-red {
    --card-back: #a5222b;
    --design: repeating-conic-gradient(from -35deg, #fff4 0 70deg, #0000 0 180deg) center / 0.21em 0.3em;
  }
  /* Overlapping rings. */
  .cardBack-green {
    --card-back: #0f5a4c;
    --rings: radial-gradient(circle, #0000 0.085em, #fff6 0.1em, #0000 0.12em);
    --design: var(--rings) 50% 0 / 0.23em 0.23em, var(--rings) calc(50% + 0.115em) 0.115em / 0.23em 0.23em;
  }
  /* A sunburst. */
  .cardBack-black {
    --card-back: #22252d;
    --design: repeating-conic-gradient(from -3deg, #0000, #e8c46a80 0.7deg 5.3deg, #0000 6deg 15deg);
  }

  .cards,
  .cover .back,
  .picture.back {
    --ground: var(--spider-card-back, var(--card-back));
    /* Where the page gives no image, this is invalid as a whole, and var() takes its fallback. */
    --own-back: var(--spider-card-back-image) center / cover no-repeat var(--ground);
    background: var(--own-back, var(--design), var(--ground));
    box-shadow:
      inset 0 0 0 1px #10201a66,
      inset 0 0 0 calc(1px + max(1px, 0.03em)) var(--paper),
      0 0.014em 0.03em #00100859;
  }
  /* Inheriting these saves parsing them again for every card. */
  .card.back {
    background: inherit;
    box-shadow: inherit;
  }
  /* The page's image also hides what is painted on a back. */
  .back.painted::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--own-back, none);
  }
`;
