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
  refuse('You have used today’s free hints.');
});

// A second try would replace the result, and after Restart it would come with new hints.
for (const type of ['spider-before-move', 'spider-before-start'])
  game.addEventListener(type, (event) => {
    if (!game.games.some((each) => each.game.id === game.game.id && each.status === 'won')) return;
    event.preventDefault();
    refuse('You have won today’s deal. There is a new one at midnight.');
  });

// The game never swaps its deal at midnight, so a reader who comes back to an open tab gets the page anew.
const today = () => new Date().toLocaleDateString('en', { dateStyle: 'full' });
byId('date').textContent = today();
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && byId('date').textContent !== today()) location.reload();
});

await game.ready;
game.addEventListener('spider-change', showState);
showState();

try {
  await showLeaderboard(game);
  keepInSync(game);
  byId('club').hidden = false;
} catch {
  byId('no-server').hidden = false;
}
