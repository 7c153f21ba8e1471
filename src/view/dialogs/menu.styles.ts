import { css } from 'lit';

/** What is in the menu, and in the solver's part of it. Their boxes are with the other dialogs'. */
export const menuStyles = css`
  :is(.menu, .solver) .body {
    padding: 0 10px 10px;
  }
  .subtitle {
    padding: 0 8px 10px;
  }
  .items,
  .peeks {
    display: grid;
    gap: 5px;
  }
  .items {
    grid-template-columns: repeat(auto-fit, minmax(max(6.2em, 30%), 1fr));
    font-size: 0.93em;
  }
  .items .button {
    flex-direction: column;
    justify-content: start;
    gap: 6px;
    min-height: 84px;
    padding: 15px 2px 5px;
    line-height: 1.15;
  }
  .added-items .button {
    width: 100%;
    min-height: 48px;
    margin-top: 5px;
  }
  .peeks .button {
    justify-content: start;
    gap: 12px;
    padding: 10px 12px;
    text-align: start;
  }
  .peeks .button small {
    margin-top: 2px;
    font-size: 0.86em;
    line-height: 1.25;
  }
  :is(.items, .added-items, .peeks) .icon {
    width: 26px;
    height: 26px;
    color: var(--accent-ink);
    stroke-width: 1.7;
  }
  @media (width < 360px) {
    .items {
      font-size: 0.86em;
    }
  }
  /* A phone held sideways has width to spare and no height. */
  @media (width >= 560px) and (height < 480px) {
    .items .button {
      flex-direction: row;
      gap: 10px;
      min-height: 50px;
      padding: 4px 12px;
      text-align: start;
    }
  }
`;
