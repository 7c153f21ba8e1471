// Compiled, never run. Each expected error shows that a type has not decayed to `any`.
import 'spider-solitaire/languages/de';
import { addLanguage, type GameState } from 'spider-solitaire';
import { loadEngine, opening, type Move } from 'spider-solitaire/engine';

const game = document.querySelector('spider-solitaire')!;
game.state satisfies GameState;
game.addEventListener('spider-move', ({ detail }) => detail.move satisfies Move);
document.addEventListener('spider-win', ({ detail }) => detail.score satisfies number);
addLanguage('de', { undo: 'Zurück', 'theme-green': 'Grün', 'suit-S': 'Pik' });
const solution = await (await loadEngine()).solve(opening({ suits: 4, deal: 1 }));
if (solution.status === 'solved') game.play(solution.moves[0]);

// @ts-expect-error Not a kind of scoring.
game.scoring = 'vegas';
// @ts-expect-error A move needs its columns.
game.play({ type: 'move' });
// @ts-expect-error Not in this event.
game.addEventListener('spider-win', ({ detail }) => detail.move);
// @ts-expect-error Only a solved position has moves.
console.log(solution.moves);
