import { css } from 'lit';

export const winPanelStyles = css`
  .win {
    position: absolute;
    top: 50%;
    left: 50%;
    flex-flow: column nowrap;
    justify-content: start;
    gap: 4px;
    width: 22em;
    max-width: 94%;
    max-height: 98%;
    padding: min(1em, 16px);
    overflow: auto;
    transform: translate(-50%, -50%);
    text-align: center;
    animation:
      appear 0.3s,
      rise 0.3s;
  }
  /* It waits unseen, where it already has the focus and a screen reader finds it. */
  [data-celebrating] ~ .win {
    opacity: 0;
    animation: none;
    pointer-events: none;
  }
  .win h2 {
    font-size: min(2.3em, 11cqw, 6cqh);
    font-weight: 700;
  }
  .win dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.3em 0.6em;
    width: 100%;
    margin: 0.6em 0;
  }
  .win dd {
    font-size: 1.5em;
    font-weight: 600;
  }
  .win .record {
    margin-top: 2px;
    padding: 1px 6px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text, #241c00);
    font-size: 0.75em;
    white-space: nowrap;
  }
  .win :is(.streaks, .no-record) {
    margin-bottom: 0.6em;
    text-wrap: balance;
  }
  .win .actions,
  .win .primary {
    width: 100%;
  }
  .win .button {
    flex: auto;
    padding: 0 0.5em;
  }
  /* A phone held sideways has width to spare and no height. */
  @media (height < 400px) {
    .win {
      width: 27em;
      padding-block: 0.5em;
    }
    .win h2 {
      font-size: 1.6em;
    }
    .win :is(dl, .streaks, .no-record) {
      margin: 0;
    }
    .win .primary {
      width: auto;
    }
  }
`;
