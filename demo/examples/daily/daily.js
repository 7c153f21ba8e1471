// The tag alone gives a locked daily deal. This rations its hints and shows the result, and needs no server.

import { showLeaderboard } from './leaderboard.js';
import { FREE_HINTS } from './rules.js';
import { keepInSync } from './sync.js';

const game = document.querySelector('spider-solitaire');
const byId = (id) => document.getElementById(id);

const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** The game keeps its own state through a reload, so the page stores nothing. */
function showState() {
  const { status, moveCount, hintCount } = game.state;
  const hintsLeft = `${counted(Math.max(0, FREE_HINTS - hintCount), 'hint')} left`;
  if (byId('hints').textContent !== hintsLeft) byId('hints').textContent = hintsLeft;
  byId('result').textContent =
    status === 'won' ? `You won in ${counted(moveCount, 'move')}, with ${counted(hintCount, 'hint')}.` : '';
}

function refuse(reason) {
  byId('result').textContent = reason;
  byId('result').scrollIntoView({ block: 'nearest' });
}

game.addEventListener('spider-before-hint', (event) => {
  if (game.state.hintCount < FREE_HINTS) return;
  event.preventDefault();
  // A publisher might offer a subscription here, and then call game.hint().
  refuse('You have used this deal’s free hints.');
});

// A second try would replace the result, and after Restart it would come with new hints.
for (const type of ['spider-before-move', 'spider-before-start'])
  game.addEventListener(type, (event) => {
    if (!game.games.some((each) => each.game.id === game.game.id && each.status === 'won')) return;
    event.preventDefault();
    refuse('You have won this deal. There is a new one each midnight.');
  });

/** At midnight the table offers the new deal, and the page keeps to whichever is on the table. */
function showDate() {
  const [, year, month, day] = /(\d{4})(\d\d)(\d\d)/.exec(game.game.deal);
  byId('date').textContent = new Date(year, month - 1, day).toLocaleDateString('en', { dateStyle: 'full' });
}

await game.ready;
game.addEventListener('spider-change', showState);
game.addEventListener('spider-start', showDate);
showState();
showDate();

try {
  await showLeaderboard(game);
  keepInSync(game);
  byId('club').hidden = false;
} catch {
  byId('no-server').hidden = false;
}
