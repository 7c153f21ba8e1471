import { callServer } from './api.js';

const REFRESH_MS = 30_000;

const board = document.querySelector('#board');
const emptyNote = document.querySelector('#nobody');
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
  emptyNote.hidden = entries.length > 0;
}

async function enter(game) {
  try {
    const result = { name: form.elements.name.value, save: game.save() };
    const { entries, place } = await callServer('results', 'POST', result);
    listEntries(entries);
    status.textContent = place
      ? `Your result has been checked and entered, as number ${place}.`
      : `Your result has been checked, but it is not among the best ${entries.length}.`;
  } catch (error) {
    status.textContent = `Not entered. ${error.message}`;
  }
}

/** Lists the day's best, and lets a winner join them. Rejects if there is no server. */
export async function showLeaderboard(game) {
  const load = async () => listEntries(await callServer(`boards/${game.game.deal}`));
  await load();

  // If this fails, the list stays as it is until the next time.
  const refresh = () => document.hidden || load().catch(() => {});
  setInterval(refresh, REFRESH_MS);
  document.addEventListener('visibilitychange', refresh);
  game.addEventListener('spider-win', refresh);
  game.addEventListener('spider-start', () => {
    status.textContent = '';
    refresh();
  });

  const offerEntry = () => (form.hidden = game.state.status !== 'won');
  game.addEventListener('spider-change', offerEntry);
  offerEntry();

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    enter(game);
  });
}
