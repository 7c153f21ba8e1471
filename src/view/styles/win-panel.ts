import { css } from 'lit';

export const winPanelStyles = css`
  .win {
    position: absolute;
    top: 50%;
    left: 50%;
    flex-direction: column;
    gap: 4px;
    width: 19em;
    max-width: 94%;
    padding: 1em;
    transform: translate(-50%, -50%);
    text-align: center;
    animation: appear 0.4s 0.6s backwards;
  }
  .win h2 {
    color: var(--accent);
    font-size: 2.3em;
  }
  .win dl {
    display: flex;
    gap: 1.6em;
    margin: 0.6em 0;
  }
  .win dd {
    font-size: 1.5em;
    font-weight: 600;
  }
  .win .actions,
  .win .primary {
    width: 100%;
  }
  .win .button {
    flex: auto;
    padding: 0 0.5em;
  }
`;
