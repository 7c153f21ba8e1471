// A lesson needs three things of the game: a fixed position, a veto on moves, and a way to point one out.

/** Columns count from 0 in a move, and from 1 in the text. */
const STEPS = [
  {
    title: 'Build in suit',
    text: 'The seven of spades in column 2 fits on either eight. Choose the one that keeps a run in one suit.',
    correction: 'Only cards of one suit move together, so put the seven of spades on the eight of spades.',
    move: { type: 'move', from: 1, to: 0, count: 1 },
  },
  {
    title: 'Borrow the space',
    text: 'Two hearts cover the spades that you need in column 4. An empty column takes any run.',
    correction: 'Pick up the three of hearts, and park it in column 2 with the two on top.',
    move: { type: 'move', from: 3, to: 1, count: 2 },
  },
  {
    title: 'Take what you uncovered',
    text: 'Now the six, five and four of spades are free. Add them to your long run.',
    correction: 'Pick up the six of spades, and put it on the seven in column 1.',
    move: { type: 'move', from: 3, to: 0, count: 3 },
  },
  {
    title: 'Win the space back',
    text: 'A four of hearts has turned up. An empty column is worth most while it is empty, so clear it again.',
    correction: 'First move the two hearts from column 2 to the four of hearts.',
    move: { type: 'move', from: 1, to: 3, count: 2 },
  },
  {
    title: 'Send the run home',
    text: 'A run from king down to ace in one suit leaves the table. Finish yours.',
    correction: 'The three, two and ace of spades are waiting in column 5.',
    move: { type: 'move', from: 4, to: 0, count: 3 },
  },
];
const ENDING = {
  title: 'Well played',
  text: 'A run is home and you still have the empty column. The rest of the game is yours: play on.',
};

const game = document.querySelector('spider-solitaire');
const progress = document.querySelector('progress');
const byId = (id) => document.getElementById(id);

/** The lesson keeps no state of its own, so undo and restart need no code. */
const currentStep = () => STEPS[game.state.moveCount] ?? ENDING;

const isSameMove = (a, b) => ['type', 'from', 'to', 'count'].every((field) => a[field] === b[field]);

function showStep() {
  const { title, text, move } = currentStep();
  if (byId('title').textContent !== title) {
    byId('title').textContent = title;
    byId('text').textContent = text;
    byId('correction').textContent = '';
  }
  byId('show').disabled = !move;
  byId('back').disabled = !game.state.canUndo;
  progress.max = STEPS.length;
  progress.value = game.state.moveCount;
}

game.addEventListener('spider-before-move', (event) => {
  const { move, correction } = currentStep();
  if (!move || isSameMove(move, event.detail.move)) return;
  event.preventDefault();
  byId('correction').textContent = correction;
});
game.addEventListener('spider-start', () => (byId('correction').textContent = ''));
game.addEventListener('spider-change', showStep);
byId('show').addEventListener('click', () => game.showMove(currentStep().move));
byId('back').addEventListener('click', () => game.undo());
byId('again').addEventListener('click', () => game.restart());
showStep();
