import { html, type TemplateResult } from 'lit';
import { suitOf } from '../../rules/cards.js';
import { emptyCount, type Position } from '../../rules/position.js';
import { cardsInPlay } from '../../rules/validate.js';
import type { SayInClass } from '../sentences/index.js';
import { AIMS, gainIn, type Aim, type Exercise } from './goal.js';

function aimName(say: SayInClass, { position, goal }: Exercise, aim: Aim): string {
  if (aim === 'join')
    return say(
      cardsInPlay(position).every((card, _, [first]) => suitOf(card) === suitOf(first)) ? 'goal-order' : 'goal-join',
    );
  if (aim === 'deal') return say(Object.keys(goal).length > 1 ? 'goal-then-deal' : 'goal-deal');
  if (aim !== 'empty-column') return say(`goal-${aim}`);
  const [before, count] = [emptyCount(position), emptyCount(position) + goal[aim]!];
  if (goal[aim] === 1) return say(before > 0 ? 'goal-another-column' : 'goal-empty-column');
  return count === 1 ? say('goal-keep-column') : say('goal-empty-columns', { count });
}

const aimsOf = ({ goal }: Exercise): Aim[] => AIMS.filter((aim) => goal[aim] !== undefined);

/** Each part of the goal in words, with how far a count has got. */
export const goalParts = (say: SayInClass, exercise: Exercise, reached: Position): { text: string; isMet: boolean }[] =>
  aimsOf(exercise).map((aim) => {
    const [gain, wanted] = [gainIn(aim, exercise.position, reached), exercise.goal[aim]!];
    const isCounted = aim === 'join' || (aim !== 'empty-column' && wanted > 1);
    const name = aimName(say, exercise, aim);
    return { text: isCounted ? `${name} ${gain}/${wanted}` : name, isMet: gain >= wanted };
  });

export const goalList = (say: SayInClass, exercise: Exercise, reached: Position): TemplateResult =>
  html`<ul class="goal" aria-label=${say('goal')}>
    ${goalParts(say, exercise, reached).map(({ text, isMet }) => html`<li class=${isMet ? 'met' : ''}>${text}</li>`)}
  </ul>`;
