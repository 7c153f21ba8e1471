import { css } from 'lit';

export const progressStyles = css`
  .advice h4 {
    margin: 8px 0 2px;
    color: var(--accent-ink);
    font-size: 0.9em;
  }
`;
