// The tag alone gives a daily deal. This adds the past week's deals, and a line for the winner.

const DAYS_SHOWN = 7;

const game = document.querySelector('spider-solitaire');
const week = document.querySelector('#week');
const result = document.querySelector('#result');

const twoDigits = (number) => String(number).padStart(2, '0');

function chooseDay(day, button) {
  // `daily` keeps one stored game, whatever the day. A date such as 2026-03-01 keeps one of its own.
  game.deal = `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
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
