// The table with an exercise on it, what is asked, and the answer to the player's try.

import { html, nothing } from 'lit';
import type { AnalysedLine } from '../../add-on/line.js';
import type { Intent } from '../../game/intent.js';
import type { ReasonMarks } from '../../game/model.js';
import { cardSign } from '../../languages/phrases/coach.js';
import { moveName } from '../../languages/phrases/table.js';
import type { Move } from '../../rules/position.js';
import { button } from '../../view/common/button.js';
import type { Classroom } from '../classroom.js';
import type { Assignment, AssignmentWords } from './assignment.js';
import type { Attempt } from './attempt.js';
import { goalList, goalParts } from './goal-list.js';

export interface ExerciseScreen {
  body: unknown;
  /** What a screen reader is told when it changes. */
  speech: string;
}

/** A nudge names the card to move, and not where it goes. */
function nudgeAt(
  { words, say }: Classroom,
  { board }: AnalysedLine,
  move: Move,
): { text: string; marks?: ReasonMarks } {
  if (move.type === 'deal') return { text: say('nudgeDeal') };
  const { id, card } = board.columns[move.from].at(-move.count)!;
  const text = say('nudgeCard', { card: cardSign(words, card!), column: move.from + 1 });
  return { text, marks: { cards: [id], columns: [] } };
}

function moveInWords({ words }: Classroom, { position }: AnalysedLine, move: Move): string {
  return move.type === 'deal'
    ? words.say('dealRow')
    : moveName(words, move, position.columns[move.from].up.slice(-move.count));
}

function answer(
  room: Classroom,
  assignment: Assignment,
  attempt: Attempt,
  { prompt = '', wrong }: AssignmentWords,
): { text: string; actions: unknown[] } {
  const { words, say } = room;
  const { status, help, line, nextMove, route } = attempt;
  if (status === 'met') return assignment.conclude(room, attempt);
  if (status === 'missed')
    return {
      text: wrong ?? say(attempt.isClosed ? 'closed' : 'tooSoon'),
      actions: [button(say('takeBack'), () => attempt.undo(), { look: 'primary' })],
    };
  if (help === 'solution') {
    const step = words.say('step', { index: line.cursor + 1, count: route.length });
    return {
      text: nextMove ? `${step} · ${moveInWords(room, line, nextMove)}` : say('offSolution'),
      actions: [button(words.say('next'), () => attempt.playNextMove(), { look: 'primary', repeats: true })],
    };
  }
  if (attempt.triedToDeal) return { text: say('noDeal'), actions: [] };
  return { text: help === 'nudge' ? nudgeAt(room, line, nextMove!).text : prompt, actions: [] };
}

function tools({ words, say, go }: Classroom, { list }: Assignment, attempt: Attempt): unknown[] {
  const { status, help, line } = attempt;
  const isOver = status === 'met';
  const isHelped = isOver || help === 'solution';
  return [
    button(say(list), () => go({ name: list }), { icon: 'previous' }),
    button(words.say('undo'), () => attempt.undo(), {
      icon: 'undo',
      repeats: true,
      disabled: isOver || line.cursor === 0,
    }),
    button(words.say('restart'), () => attempt.restart(), { icon: 'restart', disabled: line.cursor === 0 }),
    button(say('nudge'), () => attempt.nudge(), { icon: 'hint', disabled: isHelped }),
    button(say('solution'), () => attempt.showSolution(), { icon: 'eye', disabled: help === 'solution' && !isOver }),
  ];
}

/** The game's own keys: H for a nudge, and K and J to step through the solution. */
function onIntent(attempt: Attempt, intent: Intent): void {
  if (intent.type === 'hint') attempt.nudge();
  else if (intent.type === 'step-plan' && intent.by > 0) attempt.playNextMove();
  else if (intent.type === 'step-plan') attempt.undo();
}

export function exerciseScreen(room: Classroom, assignment: Assignment, attempt: Attempt): ExerciseScreen {
  const { say, model } = room;
  const { line, status, help, nextMove, exercise, counted } = attempt;
  const described = assignment.describe(room, attempt);
  const { text, actions } = answer(room, assignment, attempt, described);
  const isOpen = status === 'open';
  const body = html`<spider-line-table
      .line=${line}
      .marked=${isOpen && (help === 'solution' || assignment.isGuided) ? nextMove : undefined}
      .reasonMarks=${help === 'nudge' ? nudgeAt(room, line, nextMove!).marks : undefined}
      .isStill=${!isOpen}
      .looksLikeGame=${assignment.isGuided}
      .settings=${model.settings}
      .onLine=${(next: AnalysedLine) => attempt.follow(next)}
      .onIntent=${(intent: Intent) => onIntent(attempt, intent)}
    ></spider-line-table>
    <section class="task ${status} ${help} ${attempt.score < 1 ? 'helped' : ''}">
      <header>
        <h3>${described.caption}</h3>
        ${described.tool ?? nothing}
      </header>
      ${assignment.isGuided ? nothing : goalList(say, exercise, counted)}
      <p>${text}</p>
      <div class="answers">${actions}</div>
    </section>
    <div class="tools">${tools(room, assignment, attempt)}</div>`;
  const goal = goalParts(say, exercise, counted).map((part) => part.text);
  const opening = `${described.caption}. ${say('goal')}: ${goal.join(room.words.say('comma'))}. ${text}`;
  return { body, speech: text === described.prompt ? opening : text };
}
