import { sharePage } from '../../element/page.js';
import type { SpiderSolitaire } from '../../element/spider-solitaire.js';
import type { LearningProgress } from '../../game/library.js';
import type { PuzzleTheme } from '../../puzzles/puzzle.js';
import { button } from '../../view/common/button.js';
import { joined } from '../../view/common/panel.js';
import type { Classroom } from '../classroom.js';
import type { Assignment } from '../exercise/assignment.js';
import { puzzleLink, type LearningPlace } from '../place.js';
import { ratingAfter, resultNote, resultsIn, type PuzzleResult } from './rating.js';
import { puzzleById, puzzleNear, puzzleOfDay } from './set.js';

export function nextPuzzle({ notes }: LearningProgress, theme?: PuzzleTheme): LearningPlace {
  const results = resultsIn(notes);
  const { id } = puzzleNear(ratingAfter(results).rating, new Set(results.map((result) => result.id)), theme);
  return { name: 'puzzle', id, theme };
}

function linkButton({ host, say, copy }: Classroom, id: string): unknown {
  const page = sharePage(host.ownerDocument, (host as SpiderSolitaire).shareUrl);
  return page && button(say('copyLink'), () => copy(puzzleLink(id, page)), { icon: 'share', look: 'bare' });
}

/** Only the first try at a puzzle is rated. Null if there is no such puzzle. */
export function puzzleAssignment(progress: LearningProgress, id: string, theme?: PuzzleTheme): Assignment | null {
  const puzzle = puzzleById(id);
  if (!puzzle) return null;
  const stored = (): PuzzleResult | undefined => resultsIn(progress.notes).find((result) => result.id === id);
  /** What this try has noted. Any other result is an earlier try's, even if another tab has only just stored it. */
  let own: PuzzleResult | undefined;
  const isDaily = puzzleOfDay(new Date()).id === id;

  function ratingNews({ say, words }: Classroom): string {
    if (!own) return say('unrated');
    const results = resultsIn(progress.notes);
    const { rating } = ratingAfter(results);
    const change = rating - ratingAfter(results.filter((result) => result.id !== id)).rating;
    return say('ratingNow', { rating, change: change.toLocaleString(words.tag, { signDisplay: 'always' }) });
  }

  return {
    exercise: { ...puzzle, goal: { [puzzle.goal]: 1 } },
    list: 'puzzles',
    onScore(score) {
      if (!own && stored()) return;
      own = { id, score, order: own?.order ?? resultsIn(progress.notes).length, rating: puzzle.rating };
      progress.add(resultNote(own));
    },
    describe: (room) => ({
      caption: joined(
        room.say(isDaily ? 'dailyPuzzle' : theme ? `theme-${theme}` : 'puzzle'),
        room.say('estimate', { rating: puzzle.rating }),
      ),
      prompt: room.say('anyRoute'),
      wrong: [room.say('closed'), own ? ratingNews(room) : []].flat().join(' '),
      tool: linkButton(room, id),
    }),
    conclude: (room, { score, help }) => ({
      text: `${room.say(score === 1 ? 'solved' : help === 'solution' ? 'shown' : 'solvedLate')} ${ratingNews(room)}`,
      actions: [button(room.say('nextPuzzle'), () => room.go(nextPuzzle(progress, theme)), { look: 'primary' })],
    }),
  };
}
