// The table, with the plans for the position on show, or the question which cards have come.

import { html, nothing, type TemplateResult } from 'lit';
import { cardSign, percent, said } from '../../languages/phrases/coach.js';
import { noChanceSentence, noHintSentence, standingWord, whyWorseSentences } from '../../languages/phrases/hint.js';
import { dealSentence, earningsSentence } from '../../languages/phrases/plan.js';
import { isWon, type Move } from '../../rules/position.js';
import { button } from '../../view/common/button.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { shortMove } from '../../add-on/move-names.js';
import type { BoardAdvice, Adviser, Plan } from './adviser.js';
import type { Desk, Screen } from './desk.js';
import { cardFace } from './keypad.js';
import { newSetup } from './setup.js';

const VERDICTS = { solved: 'winnable', unwinnable: 'lost', unknown: 'unknown' } as const;

const playMoves =
  ({ change }: Desk, line: AnalysedLine, moves: Move[]) =>
  (): void =>
    change({ line: line.play(...moves) });

function renderTools({ words, say, ...desk }: Desk, line: AnalysedLine): unknown[] {
  const seek = (by: number) => (): void => desk.change({ line: line.seek(line.cursor + by) });
  const layout = line.start.columns[1].down.length === line.start.columns[0].down.length ? 'left' : 'spread';
  return [
    button(words.say('new'), () => desk.begin({ setup: newSetup(line.start.deck, layout) }), { icon: 'new' }),
    button(words.say('undo'), seek(-1), { icon: 'undo', repeats: true, disabled: line.cursor === 0 }),
    button(words.say('redo'), seek(1), { icon: 'redo', repeats: true, disabled: line.cursor === line.moves.length }),
    button(say('correct'), () => desk.show({ name: 'correct' }), { icon: 'edit' }),
    button(say('text'), () => desk.show({ name: 'text', part: 'position' }), { icon: 'share' }),
  ];
}

function askForCard(desk: Desk, line: AnalysedLine): Pick<Screen, 'panel' | 'request'> {
  const { words, say } = desk;
  const { gaps, board } = line;
  const [{ id, column }] = gaps;
  const before = line.seek(line.cursor - 1).board.stock.slice(0, board.columns.length);
  const isRow = before[column]?.id === id;
  const row = isRow ? board.columns.map((cards) => cards.at(-1)!) : [];
  const last = row[column - 1];
  const erase = last && ((): void => desk.change({ line: line.name(last.id, null) }));
  const slots = row.map(
    ({ card }, index) =>
      html`<span class="slot ${card ? '' : 'next'} ${index === column ? 'chosen' : ''}"
        >${card ? cardFace(words, card) : index + 1}</span
      >`,
  );
  return {
    panel: html`<div class="prompt">
        <p id="prompt" role="status">
          ${say(isRow ? 'whichDealt' : 'whichTurned', { column: column + 1 })}
          <small class="typing">${say('typing')}</small>
        </p>
        ${isRow ? button(say('erase'), () => erase(), { icon: 'erase', look: 'bare', repeats: true, disabled: !last }) : nothing}
      </div>
      ${isRow ? html`<div class="dealt" dir="ltr">${slots}</div>` : nothing}`,
    request: {
      deck: line.start.deck,
      candidates: line.candidates(id),
      enter: (card) => desk.change({ line: line.name(id, card) }),
      erase,
    },
  };
}

/** What is left of a plan earns this. A later plan is compared with the first, and a deal is given its reason. */
function describePlan(
  { words, say }: Desk,
  { start, position }: AnalysedLine,
  plan: Plan,
  { hints, chosen, done }: BoardAdvice,
): unknown {
  if (plan.isSolvers) return say('winningLine');
  const voice = { words, suits: new Set(start.deck).size, nameCard: cardSign };
  const [best] = hints!;
  const moves = plan.plan.slice(done);
  const [first] = moves;
  const notes = said(
    plan === best && first.type === 'deal' && dealSentence(words, position),
    plan === best && noChanceSentence(words, position, best.chance),
    plan !== best && standingWord(words, plan.chance, best.chance),
    ...whyWorseSentences(voice, { chance: plan.chance, best: best.chance }, plan.why),
  );
  // The chosen plan shows all of its moves.
  const opening = plan !== hints![chosen] && first.type === 'move';
  const lead = opening ? html`${shortMove(words, position, first)}${moves.length > 1 ? ' …' : ''} · ` : nothing;
  return html`${earningsSentence(voice, position, moves)}<small>${lead}${notes.join(' · ')}</small>`;
}

function renderPlans(desk: Desk, line: AnalysedLine, adviser: Adviser): unknown {
  const { words } = desk;
  const { hints, chosen, done, isStuck, fault } = adviser.advice;
  if (isWon(line.position)) return html`<p class="news" role="status">${words.say('won')}</p>`;
  if (fault)
    return html`<p class="news" role="status">${words.say(fault)}</p>
      ${button(words.say('tryAgain'), () => adviser.retry())}`;
  if (!hints) return html`<p class="news thinking">${words.say('thinking')}</p>`;
  if (hints.length === 0)
    return html`<p class="news" role="status">${noHintSentence(words, line.position, isStuck ?? false)}</p>`;

  const { plan } = adviser;
  const path = line.play(...plan).positions.slice(line.cursor);
  const moves = html`<ol class="moves">
    ${plan.map((move, index) => html`<li><button @click=${playMoves(desk, line, plan.slice(0, index + 1))}>${shortMove(words, path[index], move)}</button></li>`)}
  </ol>`;
  const renderPlan = (hint: Plan, index: number): TemplateResult =>
    html`<li class=${index === chosen ? 'chosen' : ''}>
      <button class="plan" aria-pressed=${index === chosen} @click=${() => adviser.choose(index)}>
        <b title=${words.say('chance', { percent: percent(words, hint.chance) })}>${percent(words, hint.chance)}</b>
        <span>${describePlan(desk, line, hint, adviser.advice)}</span>
      </button>
      ${index === chosen ? moves : nothing}
    </li>`;
  // The other plans were for the position in which this one began.
  return html`<ol class="plans" aria-label=${desk.say('plans')}>
    ${hints.map((hint, index) => (done === 0 || index === chosen ? renderPlan(hint, index) : nothing))}
  </ol>`;
}

/** What the solver says, once every card is known. */
function renderVerdict({ words, say }: Desk, adviser: Adviser): unknown {
  const { solution, hints } = adviser.advice;
  if (solution === undefined) return nothing;
  const verdict = solution ? VERDICTS[solution.status] : 'checking';
  // A plan that is sure to win needs no other.
  const offersWin = verdict === 'winnable' && hints?.[0]?.chance !== 1;
  return html`<div class="verdict">
    <p role="status"><span class="light ${verdict}">${words.say(verdict)}</span><small>${say('allKnown')}</small></p>
    ${offersWin ? button(say('showWin'), () => adviser.followWin()) : nothing}
  </div>`;
}

export function playScreen(desk: Desk, line: AnalysedLine, adviser: Adviser): Screen {
  const { words, say } = desk;
  const actions = renderTools(desk, line);
  if (line.gaps.length > 0) return { name: 'play', ...askForCard(desk, line), actions };
  const { plan } = adviser;
  const disabled = plan.length === 0;
  // The end of a long plan may be out of sight.
  const note = plan.length > 1 ? words.say('moveCount', { count: plan.length }) : undefined;
  // A double tap may go on through a plan, but not into the next one, which nobody has read.
  const repeats = adviser.advice.done > 0;
  const panel = html`${renderVerdict(desk, adviser)}
    <div class="advice">${renderPlans(desk, line, adviser)}</div>
    <div class="follow">
      ${button(say('playMove'), playMoves(desk, line, plan.slice(0, 1)), { disabled, repeats })}
      ${button(words.say('playPlan'), playMoves(desk, line, plan), { disabled, note, look: 'primary' })}
    </div>`;
  return { name: 'play', panel, actions };
}
