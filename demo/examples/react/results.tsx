import type { ReactNode } from 'react';
import type { SpiderEventMap } from 'spider-solitaire/react';

export type Result = SpiderEventMap['spider-win']['detail'] & { bySolver: boolean };

function winner({ bySolver, assisted }: Result): string {
  if (bySolver) return 'Solver';
  return assisted ? 'You, with help' : 'You';
}

function clockTime(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Results({ results }: { results: Result[] }): ReactNode {
  return (
    <section className="results">
      <h2>Wins this visit</h2>
      <table>
        <thead>
          <tr>
            <th>Won by</th>
            <th>Suits</th>
            <th>Moves</th>
            <th>Time</th>
            <th>Score</th>
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <tr key={result.game.id}>
              <td>{winner(result)}</td>
              <td>{result.game.suits}</td>
              <td>{result.moveCount}</td>
              <td>{clockTime(result.elapsedMs)}</td>
              <td>{result.score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {results.length === 0 && <p>None yet. Win a game, or press Solve.</p>}
    </section>
  );
}
