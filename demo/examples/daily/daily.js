// The tag alone gives a daily deal. This adds the past week's deals, and a line for the winner.

const DAYS_SHOWN = 7;

const game = document.querySelector('spider-solitaire');
const week = document.querySelector('#week');
const result = document.querySelector('#result');

const twoDigits = (number) => String(number).padStart(2, '0');

/** Neither way gives up the game that is on the table, as `newGame` would. */
function returnTo(deal) {
  if (game.game.deal === deal) return;
  const played = game.games.find((each) => each.game.deal === deal);
  if (played) game.openGame(played.game.id);
  else game.load(`#spider=1.${game.suits}.${deal}`);
}

function chooseDay(day, button) {
  const date = `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
  // Setting the same date does nothing, though the player may have gone on to another game with New.
  if (game.deal === date) returnTo(Number(date.replaceAll('-', '')));
  else game.deal = date;
  document.querySelector('#date').textContent = day.toLocaleDateString('en', { dateStyle: 'full' });
  for (const other of week.children) other.ariaCurrent = other === button ? 'date' : null;
}

for (let daysAgo = 0; daysAgo < DAYS_SHOWN; daysAgo++) {
  const day = new Date();
  day.setDate(day.getDate() - daysAgo);
  const button = week.appendChild(document.createElement('button'));
  button.textContent = daysAgo === 0 ? 'Today' : day.toLocaleDateString('en', { weekday: 'long' });
  button.addEventListener('click', () => {
    chooseDay(day, button);
    game.scrollIntoView({ block: 'nearest' });
  });
}
chooseDay(new Date(), week.firstElementChild);

game.addEventListener('spider-start', () => (result.textContent = ''));
game.addEventListener('spider-win', ({ detail }) => {
  result.textContent = `You won in ${detail.moveCount} moves, with ${detail.score} points. Come back tomorrow!`;
});
