import { callServer } from './api.js';

const CODE_KEY = 'paper-reader';

const form = document.querySelector('#sync');
const status = document.querySelector('#sync-status');

const randomCode = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, '0');

/** With storage off or full, the code lasts as long as the page. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Takes in the other browsers' games. Returns what to tell the reader if it cannot. */
const takeIn = (game, data) =>
  game
    .mergeData(data)
    .catch(({ code }) =>
      code === 'storage-unavailable'
        ? 'This browser’s storage is full or off, so it cannot keep the games from your other browsers.'
        : 'The games under this code could not be read. Reload the page to try again.',
    );

/** If two browsers write at once, the next round mends it: each still has its own games, and merging only adds. */
async function sync(game, code) {
  const { data } = await callServer(`readers/${code}`);
  const trouble = data && (await takeIn(game, data));
  // A visitor who has not played takes no room on the server.
  if (game.games.length === 0 && game.state.hintCount === 0) return trouble ?? '';
  await callServer(`readers/${code}`, 'PUT', { data: game.exportData() });
  return trouble ?? 'Up to date.';
}

/** The code stands in for a publisher's own sign-in. */
export function keepInSync(game) {
  let code;
  const report = async (work) => {
    try {
      status.textContent = await work;
    } catch (error) {
      status.textContent = `Not synced. ${error.message}`;
    }
  };
  const syncNow = () => report(sync(game, code));

  function useCode(chosen) {
    code = document.querySelector('#own-code').textContent = chosen;
    withStorage((storage) => storage.setItem(CODE_KEY, code));
    return sync(game, code);
  }

  async function join(typed) {
    const { data } = await callServer(`readers/${encodeURIComponent(typed)}`);
    if (!data) throw new Error('No games are kept under that code. Check it, and make a move in the other browser.');
    form.reset();
    return useCode(typed);
  }

  report(useCode(withStorage((storage) => storage.getItem(CODE_KEY)) ?? randomCode()));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    report(join(form.elements.code.value.trim().toLowerCase()));
  });
  game.addEventListener('spider-data', syncNow);
  addEventListener('focus', syncNow);
  // The latest moves may not have been announced yet when the reader turns away.
  document.addEventListener('visibilitychange', syncNow);
}
