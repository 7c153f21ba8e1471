import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import fc from 'fast-check';
import { loadEngine, opening, parsePosition, play } from '../../src/engine.ts';
import { isAboutAsGood } from '../../src/plans/odds.ts';
import { keyIgnoringColumnOrder, SHORT_PLAN } from '../../src/plans/plan.ts';
import { followsSuit } from '../../src/rules/cards.ts';
import { legalMoves } from '../../src/rules/moves.ts';
import { faceDownCount, hiddenCount, isEmpty, isWon, sameMove, tableCardCount } from '../../src/rules/position.ts';
import { scatter } from '../support/scatter.js';
import { checkStage, PURPOSES } from '../support/stages.js';
import { shuffleUnseen } from '../support/unseen.js';
import { followHints } from '../../tools/players/follow-hints.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { playBySimpleHints } from '../../tools/players/simple-hints.ts';

const QUICK = { maxPositions: 1000 };

let engine;
before(async () => (engine = await loadEngine()));
after(() => engine.dispose());

/** A weak player's game, cut short somewhere. */
const weakGames = fc
  .record({ suits: fc.integer({ min: 1, max: 4 }), deal: fc.integer({ min: 1, max: 1e6 }), cut: fc.nat(120) })
  .map(({ suits, deal, cut }) => {
    const start = opening({ suits, deal });
    const positions = [start, ...playBySimpleHints(start)].slice(0, cut + 1);
    return { position: positions.pop(), history: positions };
  });

const cardMoves = (plan) => plan.filter((move) => move.type === 'move');
const playAll = (position, moves, rules) => moves.reduce((reached, move) => play(reached, move, rules), position);

/** Every position that can be reached by going on only from those that pass, or undefined if there are too many. */
function reachable(start, passes, limit) {
  const found = new Map([[keyIgnoringColumnOrder(start), start]]);
  for (const position of found.values()) {
    if (found.size > limit) return undefined;
    if (position !== start && !passes(position)) continue;
    for (const next of legalMoves(position).map((move) => play(position, move)))
      if (!found.has(keyIgnoringColumnOrder(next))) found.set(keyIgnoringColumnOrder(next), next);
  }
  return [...found.values()];
}

test('hints are the same however the unseen cards lie', async () => {
  const property = fc.asyncProperty(weakGames, fc.integer(), async ({ position, history }, seed) => {
    const random = seededRandom(seed);
    const shuffled = shuffleUnseen(position, random);
    const options = { history: history.map((earlier) => shuffleUnseen(earlier, random)) };
    // Each engine remembers its own advice, so the second cannot lean on the first.
    const [one, other] = [await loadEngine(), await loadEngine()];
    assert.deepEqual(await one.hints(shuffled, options), await other.hints(position, { history }));
    [one, other].forEach((used) => used.dispose());
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

describe('in games played by the first hint', () => {
  const games = [];
  const everyTurn = () => games.flatMap(({ turns, rules }) => turns.map((turn) => ({ ...turn, rules })));

  before(async () => {
    const record = async (start, rules = {}, history = []) =>
      games.push({ rules, history, turns: await followHints(engine, start, { ...QUICK, ...rules, history }) });
    for (const suits of [1, 2, 3, 4]) {
      for (const deal of [1, 2]) await record(opening({ suits, deal }));
      await record(opening({ suits, deal: 3 }), { relaxed: true });
      await record(opening({ suits, deal: 4, faceUp: true }));
    }
    for (const { position, history } of fc.sample(weakGames, { seed: 5, numRuns: 8 }))
      await record(position, {}, history);
  });

  test('no position comes twice', () => {
    for (const { turns, history } of games) {
      const positions = [...history, ...turns.map(({ position }) => position)];
      const keys = positions.map((position) => keyIgnoringColumnOrder(position));
      assert.equal(new Set(keys).size, keys.length);
    }
  });

  test('a plan is followed to its end', () => {
    for (const { turns } of games)
      turns.slice(1).forEach(({ hints }, index) => {
        const rest = turns[index].hints[0].plan.slice(1);
        if (rest.length > 0) assert.deepEqual(hints[0].plan, rest);
      });
  });

  test('every plan is legal, starts with its move, and shows a new card only at its end', () => {
    for (const { position, hints, rules } of everyTurn())
      for (const { move, plan } of hints) {
        assert.deepEqual(move, plan[0]);
        const beforeLast = playAll(position, plan.slice(0, -1), rules);
        play(beforeLast, plan.at(-1), rules);
        assert.equal(faceDownCount(beforeLast), faceDownCount(position));
        assert.equal(beforeLast.stock.length, position.stock.length);
      }
  });

  test('every reason is true', () => {
    const seen = new Set();
    for (const { position, hints, rules } of everyTurn())
      for (const { plan, reason, column } of hints) {
        const end = playAll(position, cardMoves(plan), rules);
        const last = plan.at(-1);
        const turned = () => end.columns[column].down.length < position.columns[column].down.length;
        const links = ({ columns }) =>
          columns.flatMap(({ up }) => up.slice(1).filter((card, at) => followsSuit(card, up[at])));
        const holds = {
          win: () => isWon(end),
          'complete-run': () => end.completed > position.completed,
          'turn-card': turned,
          'turn-card-in-suit': () =>
            turned() && end.columns[last.to].up.at(-last.count - 1)[1] === end.columns[last.to].up.at(-1)[1],
          'empty-column': () => isEmpty(end.columns[column]) && !isEmpty(position.columns[column]),
          'build-in-suit': () => links(end).length > links(position).length,
          'fill-column': () => isEmpty(position.columns[column]) && !isEmpty(end.columns[column]),
          'prepare-deal': () => last.type === 'deal',
          deal: () => plan.length === 1 && last.type === 'deal',
        };
        assert.ok(holds[reason](), `${reason} is not true of ${JSON.stringify(plan)}`);
        seen.add(reason);
      }
    assert.equal(seen.size, 9);
  });

  test('the stages make up the plan, and each is true to its purpose', () => {
    const seen = new Set();
    for (const { position, hints, rules } of everyTurn())
      for (const { plan, stages } of hints) {
        assert.deepEqual(
          stages.flatMap(({ moves }) => moves),
          plan,
        );
        stages.forEach((stage, index) => {
          checkStage(position, stages, index, rules);
          seen.add(stage.purpose);
        });
      }
    assert.deepEqual([...seen].sort(), Object.keys(PURPOSES).sort());
  });

  test('chances are from 0 to 1, and fall down the list but for a plan that is being followed', () => {
    for (const { turns, history } of games)
      turns.forEach(({ hints }, turn) => {
        const isFollowing = turn > 0 ? turns[turn - 1].hints[0].plan.length > 1 : history.length > 0;
        const ceiling = (index) => (index > Number(isFollowing) ? hints[index - 1].chance : 1);
        hints.forEach(({ chance }, index) => assert.ok(chance >= 0 && chance <= ceiling(index)));
      });
  });

  test('later hints start differently and end differently', () => {
    const lists = everyTurn().filter(({ hints }) => hints.length > 1);
    assert.ok(lists.length > 100);
    for (const { position, hints, rules } of lists) {
      // The short plan that stands in for long ones may start as they do.
      const short = hints[0].plan.length > SHORT_PLAN && hints.find(({ plan }) => plan.length <= SHORT_PLAN);
      const ideas = hints.filter((hint) => hint !== short);
      assert.equal(new Set(ideas.map(({ move }) => JSON.stringify(move))).size, ideas.length);
      const ends = hints.map(
        ({ plan }) => keyIgnoringColumnOrder(playAll(position, cardMoves(plan), rules)) + plan.at(-1).type,
      );
      assert.equal(new Set(ends).size, hints.length);
    }
  });

  test('a long first plan comes with a short one, wherever one move can turn a card or deal', () => {
    const showsCard = (position, rules) =>
      legalMoves(position, rules).some((move) => hiddenCount(play(position, move, rules)) < hiddenCount(position));
    const long = everyTurn().filter(
      ({ position, hints, rules }) => hints[0]?.plan.length > SHORT_PLAN && showsCard(position, rules),
    );
    assert.ok(long.length > 50);
    for (const { hints } of long) assert.ok(hints.some(({ plan }) => plan.length <= SHORT_PLAN));
  });

  test('no plan of up to four moves has a shorter way to its end', () => {
    const reaches = (position, goal, moves, faceDown) =>
      keyIgnoringColumnOrder(position) === goal ||
      (moves > 0 &&
        faceDownCount(position) === faceDown &&
        cardMoves(legalMoves(position)).some((move) => reaches(play(position, move), goal, moves - 1, faceDown)));
    const short = everyTurn().filter(({ hints }) => [2, 3, 4].includes(cardMoves(hints[0]?.plan ?? []).length));
    const narrow = short.filter(({ position }) => legalMoves(position).length < 12).slice(0, 150);
    assert.equal(narrow.length, 150);
    for (const { position, hints } of narrow) {
      const moves = cardMoves(hints[0].plan);
      assert.ok(
        !reaches(position, keyIgnoringColumnOrder(playAll(position, moves)), moves.length - 1, faceDownCount(position)),
      );
    }
  });

  test('the whole stock gets dealt', () => {
    for (const { turns } of games) assert.equal(turns.at(-1).position.stock.length, 0);
  });
});

describe('with sixteen cards on the table and a row to deal', () => {
  const position = parsePosition(`
    KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / KH / QH / JH / - / - / - / - / -
    stock: TH 9H 8H 7H 6H 5H 4H 3H 2H AH`);

  test('a run is not sent home, as the row could then never be dealt', async () => {
    const hints = await engine.hints(position);
    assert.ok(hints.length > 0);
    for (const { plan } of hints) assert.equal(tableCardCount(playAll(position, plan)), 26);
  });

  test('under the relaxed rule, columns need not be filled', async () => {
    const [{ plan }] = await engine.hints(position, { relaxed: true });
    assert.ok(playAll(position, cardMoves(plan), { relaxed: true }).columns.some(isEmpty));
  });
});

test('a won or blocked position has no hints', async () => {
  const won = { columns: Array(10).fill({ down: [], up: [] }), stock: [], completed: 8 };
  assert.deepEqual(await engine.hints(won), []);
  const blocked = parsePosition(
    '2S 4S | AS / 6S 8S | 3S / TS QS | 5S / 2H 4H | 7S / 6H 8H | 9S / TH QH | JS / KS KH / AH 3H / 5H 7H / 9H JH',
  );
  assert.deepEqual(await engine.hints(blocked), []);
});

describe('with a history', () => {
  test('a player who begins the first hint, from any budget, gets the rest of it', async () => {
    const turns = await followHints(engine, opening({ suits: 4, deal: 6 }), QUICK, true);
    let outdone = 0;
    for (const { position } of turns) {
      const [hint] = await engine.hints(position, { maxPositions: 1 });
      if (!(hint?.plan.length > 1)) continue;
      const [rest, other] = await engine.hints(play(position, hint.move), { history: [position] });
      assert.deepEqual([rest.plan, rest.chance], [hint.plan.slice(1), hint.chance]);
      if (other?.chance > rest.chance) outdone++;
    }
    assert.ok(outdone > 0, 'a poor plan does not hold down the chances of the others');
  });

  test('a player who begins a later hint gets the rest of it, unless there is a clearly better plan', async () => {
    const outcomes = { kept: 0, dropped: 0 };
    for (const { position } of await followHints(engine, opening({ suits: 2, deal: 6 }), QUICK, true)) {
      const [first, hint] = await engine.hints(position, QUICK);
      if (!(hint?.plan.length > 1) || sameMove(hint.move, first.move)) continue;
      const [{ plan, chance }] = await engine.hints(play(position, hint.move), { ...QUICK, history: [position] });
      if (isAboutAsGood(hint.chance, chance)) assert.deepEqual([plan, chance], [hint.plan.slice(1), hint.chance]);
      outcomes[chance === hint.chance ? 'kept' : 'dropped']++;
    }
    assert.ok(outcomes.kept > 0 && outcomes.dropped > 0, JSON.stringify(outcomes));
  });

  test('an engine that did not give the plan still gives the rest of it', async () => {
    const turns = await followHints(engine, opening({ suits: 4, deal: 6 }), QUICK, true);
    const { position, hints } = turns.find(({ hints }) => hints[0].plan.length > 4);
    const other = await loadEngine();
    const [rest] = await other.hints(play(position, hints[0].move), { ...QUICK, history: [position] });
    other.dispose();
    assert.deepEqual(rest.plan, hints[0].plan.slice(1));
  });

  test('the list is empty only if every way on passes through it', async () => {
    const outcomes = { blocked: 0, open: 0 };
    for (let seed = 0; seed < 300; seed++) {
      const random = seededRandom(seed);
      const position = scatter(seed, { suits: 'SHD', hidden: 1, joined: 0.3, cramped: 0.9 });
      const isProgress = (next) => faceDownCount(next) < faceDownCount(position) || next.completed > position.completed;
      const nearby = reachable(position, (next) => !isProgress(next), 150);
      if (!nearby) continue;
      const history = nearby.filter((near) => near !== position && !isProgress(near) && random() < 0.5);
      const barred = new Set(history.map(keyIgnoringColumnOrder));
      const allowed = reachable(
        position,
        (next) => !isProgress(next) && !barred.has(keyIgnoringColumnOrder(next)),
        150,
      );
      const hints = await engine.hints(position, { ...QUICK, history });
      assert.equal(hints.length > 0, allowed.some(isProgress), `seed ${seed}`);
      for (const { plan } of hints)
        for (let count = 1; count <= plan.length; count++)
          assert.ok(!barred.has(keyIgnoringColumnOrder(playAll(position, plan.slice(0, count)))), `seed ${seed}`);
      if (history.length > 0) outcomes[hints.length > 0 ? 'open' : 'blocked']++;
    }
    assert.ok(outcomes.blocked > 3 && outcomes.open > 30, JSON.stringify(outcomes));
  });
});

test('a bad history is refused with its cause', async () => {
  const position = opening({ suits: 1, deal: 1 });
  await assert.rejects(engine.hints(position, { history: 'none' }), /history must be a list of positions/);
  await assert.rejects(engine.hints(position, { history: [position, 7] }), /history\[1\] must be/);
});

test('the smallest budget still gives a hint', async () => {
  assert.ok((await engine.hints(opening({ suits: 4, deal: 1 }), { maxPositions: 1 })).length > 0);
});
