// Presses whatever two boards offer, at random, and reads in storage whether a press has lost anything.
import { expect } from 'chai';
import fc from 'fast-check';
import { place } from '../support/analysis.js';

const STUDY = 'suits: 2\ndeal: 41\nmoves:\n3-2 {A queen.}\n3-9\n3-9';
const LINK = '#spider-analysis=1.SH..5.5_AS-4_4H-4_3H-5_JH-4_AH-4_7H-5_AS-4_8H-4_KH-5_4S';

const stored = () => Object.entries(localStorage).filter(([key]) => key.startsWith('spider-solitaire-analysis:'));
const recordsOnlyIn = (these, others) =>
  these.filter(([key]) => !others.some(([other]) => other === key)).map(([, record]) => record);

/** What the player has entered in a record, as a list of facts. Counts that a new deal has are none. */
function factsOf(record) {
  const { line, setup, draft } = JSON.parse(record);
  if (draft) return draft.match(/w\d+/g) ?? [];
  if (line)
    return line.text
      .split('moves:')[0]
      .match(/\b\w[SHDC]\b(?<!suits: ..)/g)
      .concat(line.text.match(/{.*?}/g) ?? []);
  const downs = setup.columns.map(({ down }, column) => down < 4 && `column ${column}: ${down} down`);
  const counts = [...downs, setup.rows < 5 && `${setup.rows} rows`, ...setup.home.map((suit) => `${suit} home`)];
  return [...setup.columns.flatMap(({ up }) => up), ...counts.filter(Boolean)];
}

function missing(facts, record) {
  const left = factsOf(record);
  return facts.filter((fact) => !left.includes(fact) || void left.splice(left.indexOf(fact), 1));
}

/** Returns how many facts the act may take out, since that is what it is for. */
function act(board, kind, choice, word) {
  const pick = (selector) => {
    const all = [...board.root.querySelectorAll(selector)].filter((each) => each.ariaDisabled !== 'true');
    return all[choice % all.length];
  };
  if (kind === 'link') {
    history.replaceState(null, '', LINK);
    dispatchEvent(new Event('hashchange'));
  } else if (kind === 'paste') {
    board.element.focus();
    const clipboardData = { getData: () => [STUDY, LINK, 'no game'][choice % 3] };
    dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
  } else if (kind === 'field') {
    const field = pick('textarea, select');
    if (!field) return 0;
    if (field.options) field.selectedIndex = choice % field.length;
    else field.value += `\n{${word}}`;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
    return field.options ? 8 : 0;
  } else {
    const control = pick(kind);
    const allowed = control?.matches('.games li .button') ? Infinity : Number(control?.matches('.side *') ?? 0);
    control?.click();
    return allowed;
  }
  return 0;
}

describe('two boards on a page', () => {
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('lose nothing that was entered, whatever is pressed', async function () {
    this.timeout(120_000);
    const KINDS = {
      '.key:enabled': 12,
      '.tools button': 6,
      '.form button': 5,
      '.side .button': 4,
      '.options button': 5,
      '.downs button': 4,
      field: 3,
      paste: 1,
      link: 1,
      reload: 1,
    };
    const kinds = Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind));
    const step = fc.noBias(fc.tuple(fc.nat(1), fc.constantFrom(...kinds), fc.nat(999)));
    document.body.replaceChildren();
    const open = (id) => place(`<spider-analysis id="board-${id}"></spider-analysis>`);
    const boards = [await open(0), await open(1)];
    const screens = new Set();
    for (const [index, [which, kind, choice]] of fc.sample(step, { seed: 27, numRuns: 1500 }).entries()) {
      const before = stored();
      let allowed = 0;
      if (kind === 'reload') {
        boards[which].element.remove();
        boards[which] = await open(which);
      } else allowed = act(boards[which], kind, choice, `w${index}`);
      await boards[which].element.updateComplete;
      screens.add(boards[which].root.querySelector('.analysis').classList[1]);
      const after = stored();
      const heirs = [...recordsOnlyIn(after, before), '{"draft":" "}'];
      for (const record of recordsOnlyIn(before, after)) {
        const lost = Math.min(...heirs.map((heir) => missing(factsOf(record), heir).length));
        const isAnalysed = record.includes('"draft"') && factsOf(record).every((word) => heirs[0].includes(word));
        if (!isAnalysed) expect(lost, `step ${index}, ${kind}: ${record} became ${heirs[0]}`).to.be.at.most(allowed);
      }
    }
    expect([...screens]).to.have.members(['setup', 'play', 'correct', 'text', 'games']);
  });
});
