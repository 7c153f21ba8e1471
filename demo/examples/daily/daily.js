// The tag alone gives a daily deal. This adds the past week's deals, and a line for the winner.

const game = document.querySelector('spider-solitaire');
const result = document.querySelector('#result');

const twoDigits = (number) => String(number).padStart(2, '0');
/** The reader's own date, as the `deal` attribute takes it: 2026-03-01. */
const dealOf = (day) => `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;

function addDay(daysAgo) {
  const day = new Date();
  day.setDate(day.getDate() - daysAgo);
  const button = document.createElement('button');
  button.textContent = daysAgo === 0 ? 'Today' : day.toLocaleDateString('en', { weekday: 'long' });
  button.addEventListener('click', () => {
    game.deal = dealOf(day);
    markDay(button, day);
    game.scrollIntoView({ block: 'nearest' });
  });
  document.querySelector('#week').append(button);
  if (daysAgo === 0) markDay(button, day);
}

function markDay(button, day) {
  for (const other of button.parentElement.children) other.ariaCurrent = other === button ? 'date' : null;
  document.querySelector('#date').textContent = day.toLocaleDateString('en', { dateStyle: 'full' });
}

for (let daysAgo = 0; daysAgo < 7; daysAgo++) addDay(daysAgo);

game.addEventListener('spider-start', () => (result.textContent = ''));
game.addEventListener('spider-win', ({ detail }) => {
  result.textContent = `You won in ${detail.moveCount} moves, with ${detail.score} points. Come back tomorrow!`;
});
