import { callServer } from './api.js';

const CODE_KEY = 'paper-reader';

const form = document.querySelector('#sync');
const status = document.querySelector('#sync-status');

const randomCode = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, '0');

/** If nothing has been played here, goes on with today's game from the other browser. */
async function takeOverGame(game) {
  const played = game.games.filter((each) => each.game.deal === game.game.deal);
  const isPlayedHere = played.some((each) => each.game.id === game.game.id);
  if (played.length > 0 && !isPlayedHere) await game.openGame(played[0].game.id);
}

/** If two browsers write at once, the next round mends it: each still has its own games, and merging only adds. */
async function sync(game, code) {
  try {
    const { data } = await callServer(`readers/${code}`);
    if (data) await game.mergeData(data);
    await takeOverGame(game);
    await callServer(`readers/${code}`, 'PUT', { data: game.exportData() });
    status.textContent = 'Up to date.';
  } catch (error) {
    status.textContent = `Not synced: ${error.message}`;
  }
}

/** The code stands in for a publisher's own sign-in. */
export function keepInSync(game) {
  let code;
  const syncNow = () => sync(game, code);
  function useCode(chosen) {
    code = form.elements.code.value = chosen;
    localStorage.setItem(CODE_KEY, code);
    syncNow();
  }

  useCode(localStorage.getItem(CODE_KEY) ?? randomCode());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    useCode(form.elements.code.value);
  });
  game.addEventListener('spider-data', syncNow);
  addEventListener('focus', syncNow);
  // The latest moves may not have been announced yet when the reader turns away.
  document.addEventListener('visibilitychange', syncNow);
}
