// A plan in words: its next move, the stage that the move is part of, and what the whole of it earns.

import { nextTurn } from '../../plans/next-turn.js';
import { linkedCards, pathOf } from '../../plans/plan.js';
import { stagesOf } from '../../plans/stages.js';
import type { Stage } from '../../plans/types.js';
import { FULL_RUN, topRunLength, type Card } from '../../rules/cards.js';
import { play } from '../../rules/moves.js';
import { emptyCount, faceDownCount, isWon, type CardMove, type Move, type Position } from '../../rules/position.js';
import { knownKey, type SentenceKey, type Words } from '../words.js';
import { listOf, said, type Voice } from './coach.js';
import { suitName } from './table.js';

const movedCards = ({ columns }: Position, { from, count }: CardMove): Card[] => columns[from].up.slice(-count);

/** "Put the 5♠ on the 6♠". A card's column is added where an equal card could be meant. */
export function moveSentence({ words, nameCard }: Voice, position: Position, move: Move): string {
  if (move.type === 'deal') return words.say('dealRow');
  const { from, to } = move;
  const run = movedCards(position, move);
  const base = position.columns[to].up.at(-1);
  const isElsewhere = (own: number, holds: (up: Card[]) => boolean): boolean =>
    position.columns.some(({ up }, column) => column !== own && holds(up));

  let cards = (run.length > 1 ? [run[0], run.at(-1)!] : run).map((card) => nameCard(words, card)).join('–');
  if (isElsewhere(from, (up) => up.slice(-topRunLength(up)).includes(run[0])))
    cards = words.say('fromColumn', { cards, column: from + 1 });
  if (!base) return words.say('putInEmpty', { cards, column: to + 1 });
  const key = isElsewhere(to, (up) => up.at(-1) === base) ? 'putOnInColumn' : 'putOn';
  return words.say(key, { cards, base: nameCard(words, base), column: to + 1 });
}

/** The purposes that take cards from `columns[0]` to `columns[1]`, and where in `cards` a card that they uncover is. */
const TRANSFERS: Record<string, number> = { carry: 2, 'join-suit': 2, park: 2, 'fill-column': 1 };

function stageKey({ purpose, moves, columns }: Stage, suits: number): SentenceKey {
  const joinsSuits = suits > 1 && ['join-suit', 'swap-tails', 'tidy'].includes(purpose);
  // The rest of a longer stage may have one move left, but still names the columns that it passes through.
  if (purpose in TRANSFERS && (moves.length > 1 || columns.length > 2))
    return joinsSuits ? 'doing-pile-in-suit' : 'doing-pile';
  return knownKey(`doing-${purpose}${joinsSuits ? '-in-suit' : ''}`, 'doing-carry');
}

/** What a stage is doing. It holds at each of its moves. */
export function stageSentence({ words, nameCard, suits }: Voice, stage: Stage): string {
  const { purpose, cards, columns } = stage;
  const key = stageKey(stage, suits);
  const values = { column: columns[0] + 1, to: columns[1] + 1, suit: cards[0] && suitName(words, cards[0]) };
  const sought = purpose === 'uncover' ? cards[0] : key !== 'doing-pile' && cards[TRANSFERS[purpose]];
  if (!sought) return words.say(key, values);
  return words.say('digging', { ...values, card: nameCard(words, sought) });
}

/** Whether a stage that clears one column would do so just as well without this, its next move. */
function isAside({ from, to }: CardMove, { purpose, moves, columns: [column] }: Stage): boolean {
  const clearsColumn = ['free-column', 'uncover', 'turn-card'].includes(purpose);
  const isUsedLater = moves
    .slice(1)
    .some((move) => move.type === 'move' && [from, to].some((each) => each === move.from || each === move.to));
  return clearsColumn && from !== column && to !== column && !isUsedLater;
}

/** What the first of `moves` is for: its stage, or else the next move, if that goes on top of it. */
export function purposeSentence(voice: Voice, position: Position, [move, next]: Move[], stage: Stage): string {
  const { words, nameCard, suits } = voice;
  if (move.type === 'deal') return dealSentence(words, position);
  const isPlain =
    stage.purpose === 'carry' && stageKey(stage, suits) === 'doing-carry' && !stage.cards[TRANSFERS.carry];
  if (isPlain && next?.type === 'move' && next.to === move.to)
    return words.say('makingPlace', { card: nameCard(words, movedCards(play(position, move), next)[0]) });
  return stageSentence(voice, isAside(move, stage) ? stagesOf(position, [[move]])[0] : stage);
}

/** Why nothing better than dealing is left. */
export function dealSentence(words: Words, position: Position): string {
  const turn = nextTurn(position);
  return typeof turn === 'number' ? words.say('deal-costly-turn', { column: turn + 1 }) : words.say(`deal-${turn}`);
}

/** What a plan earns in all, and any empty columns that it costs. */
export function earningsSentence({ words, suits }: Voice, start: Position, plan: Move[]): string {
  const end = pathOf(start, plan).at(-1)!;
  if (isWon(end)) return words.say('planDoes', { facts: words.say('earn-win') });
  const gain = (count: (position: Position) => number): number => count(end) - count(start);
  const counted = (key: SentenceKey, count: number): string | false => count > 0 && words.say(key, { count });
  const runs = gain(({ completed }) => completed);
  const joins = gain((position) => linkedCards(position).length) + (FULL_RUN - 1) * runs;
  const facts = said(
    counted('earn-runs', runs),
    counted('earn-cards', -gain(faceDownCount)),
    counted(suits > 1 ? 'earn-joins' : 'earn-order', joins),
    counted('earn-fills', -gain(emptyCount)) || counted('earn-empty', emptyCount(end)),
  );
  const deal = plan.at(-1)!.type === 'deal' && words.say('earn-deal');
  const isBare = facts.length === 0 && plan[0].type === 'move';
  return words.say('planDoes', { facts: listOf(words, said(...facts, isBare && words.say('earn-other'), deal)) });
}
