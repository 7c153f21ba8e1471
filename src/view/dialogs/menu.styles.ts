import { css } from 'lit';

/** What is in the menu. Its box is with the other dialogs'. */
export const menuStyles = css`
  .subtitle,
  .coach small {
    grid-column: 1 / -1;
    padding: 2px 10px 6px;
  }
  .items {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 5px 0;
    border-top: 1px solid #0002;
  }
  .items .button {
    justify-content: start;
    min-height: 44px;
    padding: 0 4px 0 9px;
    background: none;
    text-align: start;
  }
  .items .icon {
    color: var(--accent-ink);
  }
  /* A phone held sideways has width to spare and no height. */
  @media (width >= 560px) and (height < 480px) {
    .items {
      grid-template-columns: repeat(4, 1fr);
    }
    .items:last-child {
      grid-template-columns: repeat(5, auto);
    }
  }
`;
