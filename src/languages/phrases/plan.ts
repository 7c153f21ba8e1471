// A plan in words: its next move, the stage that the move is part of, and what the whole of it earns.

import type { ShownHint } from '../../game/guide.js';
import { nextTurn } from '../../plans/next-turn.js';
import { linkedCards, pathOf } from '../../plans/plan.js';
import { movesLedTo } from '../../plans/rest.js';
import { firstMoveStage } from '../../plans/stages.js';
import type { Stage } from '../../plans/types.js';
import { FULL_RUN, topRunLength, type Card } from '../../rules/cards.js';
import {
  emptyCount,
  faceDownCount,
  isEmpty,
  isWon,
  type CardMove,
  type Move,
  type Position,
} from '../../rules/position.js';
import type { SentenceKey, Words } from '../words.js';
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

const CLEARING = ['free-column', 'uncover', 'turn-card'];
/** These take cards from `columns[0]` to `columns[1]`. All but the first say nothing of why. */
const TRANSFERS = ['join-suit', 'carry', 'park', 'fill-column'];

/** What a stage is doing. It holds at each of its moves. Undefined for one that is best told move by move. */
function stageSentence({ words, nameCard, suits }: Voice, stage: Stage): string | undefined {
  const { purpose, moves, cards, columns } = stage;
  const values = { column: columns[0] + 1, to: columns[1] + 1, suit: cards[0] && suitName(words, cards[0]) };
  const joins = purpose === 'join-suit' || purpose === 'swap-tails';
  // The rest of a longer stage may have one move left, but still names the columns that it passes through.
  const isPile = TRANSFERS.includes(purpose) && (moves.length > 1 || columns.length > 2);
  if (purpose === 'uncover') return words.say('digging', { ...values, card: nameCard(words, cards[0]) });
  if (isPile || joins || CLEARING.includes(purpose) || purpose === 'complete-run')
    return words.say(
      `doing-${isPile ? 'pile' : purpose}${joins && suits > 1 ? '-in-suit' : ''}` as SentenceKey,
      values,
    );
}

/** What a hint's move is for: its stage, or else what it achieves itself, or else the later move that it prepares. */
export function purposeSentence(voice: Voice, { guide, step, move, stage, stageEnd }: ShownHint): string {
  const { words, nameCard } = voice;
  const path = guide.path.slice(step);
  if (move.type === 'deal') return dealSentence(words, path[0]);
  const moves = guide.moves.slice(step).filter((each) => each.type === 'move');
  const led = movesLedTo(moves);
  const [cleared] = stage.columns;
  const serves =
    !CLEARING.includes(stage.purpose) ||
    led.some((index) => step + index < stageEnd && (moves[index].from === cleared || moves[index].to === cleared));
  const named = (serves && stageSentence(voice, stage)) || stageSentence(voice, firstMoveStage({ moves, path }));
  if (named) return named;

  const head = (index: number): string => nameCard(words, movedCards(path[index], moves[index])[0]);
  const top = (index: number, column: number): string => nameCard(words, path[index].columns[column].up.at(-1)!);
  const joined = (index: number): number => linkedCards(path[index]).length;
  const join = led.find((index) => joined(index + 1) > Math.max(joined(index), joined(0)));
  const digs = moves[led[1]]?.from === move.from || moves[led[1]]?.to === move.from;
  if (join && (stage.purpose === 'tidy' || !digs))
    return words.say('makingWay', { card: head(join), base: top(join, moves[join].to) });
  if (!digs && moves[led[1]]?.to === move.to) return words.say('makingPlace', { card: head(led[1]) });
  if (!digs && isEmpty(path[0].columns[move.to]) && guide.moves.at(-1)!.type === 'deal')
    return words.say('doing-fill-column');
  return words.say('digging', { card: top(1, move.from), column: move.from + 1 });
}

/** Why nothing better than dealing is left. */
export function dealSentence(words: Words, position: Position): string {
  const turn = nextTurn(position);
  return typeof turn === 'number' ? words.say('deal-costly-turn', { column: turn + 1 }) : words.say(`deal-${turn}`);
}

/** What a plan earns in all, and any empty columns that it costs. */
export function earningsSentence({ words, nameCard, suits }: Voice, start: Position, plan: Move[]): string {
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
  // Where nothing else is earned, the last card to move has left another bare.
  const last = plan.findLast((move) => move.type === 'move');
  const bared = facts.length === 0 && last && end.columns[last.from].up.at(-1);
  const other = bared && words.say('earn-other', { card: nameCard(words, bared) });
  return words.say('planDoes', { facts: listOf(words, said(...facts, other, deal)) });
}
