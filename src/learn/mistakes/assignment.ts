import type { LearningProgress } from '../../game/library.js';
import { button } from '../../view/common/button.js';
import type { Assignment } from '../exercise/assignment.js';
import { dueMistakes, exerciseIn, missedNote, mistakesInNotes, solvedNote, waitAfterMiss } from './notes.js';

/** One that is solved with no help and no wrong try is done with. Null if another tab has just solved it. */
export function mistakeAssignment(progress: LearningProgress, id: string): Assignment | null {
  const mistake = mistakesInNotes(progress.notes).find((each) => each.id === id);
  if (!mistake) return null;
  return {
    exercise: exerciseIn(mistake)!,
    list: 'puzzles',
    onScore: (score) => progress.add(score === 1 ? solvedNote(mistake) : missedNote(mistake, new Date())),
    describe: ({ say }) => ({ caption: say('ownMistake'), prompt: say('doBetter') }),
    conclude({ say, words, go }, { score }) {
      const [next] = dueMistakes(progress.notes, new Date());
      const when = new Intl.RelativeTimeFormat(words.tag, { numeric: 'auto' }).format(waitAfterMiss(mistake), 'day');
      const goOn = (): void => go(next ? { name: 'mistake', id: next.id } : { name: 'puzzles' });
      return {
        text: score === 1 ? say('mended') : say('comesBack', { when }),
        actions: [button(next ? words.say('nextMistake') : say('puzzles'), goOn, { look: 'primary' })],
      };
    },
  };
}
