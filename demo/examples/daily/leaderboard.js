import { callServer } from './api.js';

const board = document.querySelector('#board');
const form = document.querySelector('#entry');
const status = document.querySelector('#entry-status');

function listEntries(entries) {
  const row = ({ name, moveCount }) => {
    const item = document.createElement('li');
    // Names come from strangers, so they go in as text. <bdi> keeps one from reversing the rest of its line.
    item.append(Object.assign(document.createElement('bdi'), { textContent: name }), ` ${moveCount} moves`);
    return item;
  };
  board.replaceChildren(...entries.map(row));
  status.textContent = entries.length === 0 ? 'Nobody has won yet.' : '';
}

/** Lists the day's best, and lets a winner join them. Rejects if there is no server. */
export async function showLeaderboard(game) {
  listEntries(await callServer(`boards/${game.game.deal}`));

  const offerEntry = () => (form.hidden = game.state.status !== 'won');
  game.addEventListener('spider-change', offerEntry);
  offerEntry();

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      listEntries(await callServer('results', 'POST', { name: form.elements.name.value, save: game.save() }));
      status.textContent = 'Your result has been checked and entered.';
    } catch (error) {
      status.textContent = `Not entered: ${error.message}`;
    }
  });
}
