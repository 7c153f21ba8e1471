// Uses both entries in Node. It never disposes of the engine, and must still end.
import { SpiderSolitaire } from 'spider-solitaire';
import { loadEngine, opening, play } from 'spider-solitaire/engine';

const start = opening({ suits: 4, deal: 1 });
const { moves } = await (await loadEngine()).solve(start);
console.log(typeof SpiderSolitaire, moves.reduce((position, move) => play(position, move), start).completed);
