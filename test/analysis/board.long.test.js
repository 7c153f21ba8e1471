import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { Panel, place } from '../support/analysis.js';
import { itInChromium, keyboard, mouse, setViewport, touch, until } from '../support/device.js';
import { run } from '../support/positions.js';
import { centre, DESKTOP, mount, PHONE, SIDEWAYS } from '../support/table.js';

/** What shows of two-suit deal 41. */
const TOPS = 'AS 4H 3H JH AH 7H AS 8H KH 4S'.split(' ');
const LINK = '#spider-analysis=1.SH..5.5_AS-4_4H-4_3H-5_JH-4_AH-4_7H-5_AS-4_8H-4_KH-5_4S';
const ENDING = ['suits: S', `?? ?? | ${run('K', '4', 'S')}`, 'AS', ...Array(8).fill('-')].join('\n');

async function open(size = DESKTOP) {
  await setViewport(...size);
  document.body.replaceChildren();
  const board = await place('<spider-analysis></spider-analysis>');
  board.element.focus();
  return board;
}

async function openDeal(size) {
  const board = await open(size);
  await keyboard.type(TOPS.join(''));
  await board.says('turns up a card');
  return board;
}

function paste({ root }, text) {
  const event = Object.assign(new Event('paste', { bubbles: true, composed: true }), {
    clipboardData: { getData: () => text },
  });
  root.activeElement.dispatchEvent(event);
}

afterEach(() => history.replaceState(null, '', location.pathname + location.search));

describe('the analysis board', () => {
  itInChromium('takes an opening in ten taps on a phone, however quick', async () => {
    const board = await open(PHONE);
    for (const card of TOPS) await touch.click(centre(board.key(card)));
    await board.says('%');
    expect(await board.column(9)).to.equal('? ? ? ? ? 4S');
    expect(board.texts('.plan').length).to.be.above(1);
  });

  it('calls a later plan worse or as good before it says why', async () => {
    const later = (await openDeal()).texts('.plan small').slice(1).join('\n');
    expect(later).to.match(/Worse · (The first hint|A matter of judgement)/);
    expect(later).not.to.match(/(?<!Worse · )(The first hint|A matter of judgement)/);
  });

  for (const [where, columns, presses] of [
    ['goes on through a plan', ['KS QS JS TS 9S 8S 7S 6S | 5S 3S AS', '4S', '2S'], 2],
    ['does not go on into the next plan', ['KS QS JS TS 9S 8S 7S 6S 5S | 4S 3S 2S AS', '-', '-'], 1],
  ])
    it(`a double click on Play one move ${where}`, async () => {
      const board = await open();
      paste(board, [...columns, ...Array(7).fill('-')].join('\n'));
      await board.says('%');
      const button = board.root.querySelector('.follow button');
      let heard = 0;
      button.addEventListener('click', () => heard++);
      await mouse.doubleClick(centre(button));
      expect(heard).to.equal(presses);
    });

  it('says why a plan that turns a card has no chance', async () => {
    const board = await open();
    paste(board, ['suits: S', '?? ?? | KS', ...Array(9).fill('-'), 'stock: 1 row'].join('\n'));
    await board.says('Too few cards are left');
  });

  it('offers no card that is used up, by tap or by key', async () => {
    const board = await open();
    await keyboard.type('10s10s10s10s10s');
    await board.says('This card cannot be 10♠');
    expect([board.key('TS').disabled, board.key('TH').disabled]).to.deep.equal([true, false]);
    await keyboard.press('Backspace');
    expect(board.key('TS').disabled).to.equal(false);
  });

  it('takes typed cards as cards alone, with spaces, a cancelled rank and a needless suit', async () => {
    const board = await openDeal();
    await board.press('New');
    await keyboard.type('6h');
    await board.press('New');
    await keyboard.type('6h 7s 9');
    await keyboard.press('Escape', 'Enter');
    await keyboard.type('ks');
    expect(board.texts('.grid .face')).to.deep.equal(['6♥\ufe0e', '7♠\ufe0e', 'K♠\ufe0e']);
    await board.press('New', '♦\ufe0e', '♠\ufe0e', '♥\ufe0e');
    await keyboard.type('6d7d3d4dkd10d9d2djd5d');
    await board.says('turns up a card');
    expect(await board.column(9)).to.equal('? ? ? ? ? 5D');
  });

  it('asks for a turned card once, and for a row card by card', async () => {
    const board = await openDeal();
    await board.table.drag({ from: 2, to: 1, count: 1 });
    await board.says('Which card turned up in column 3?');
    expect(board.table.announced).to.equal('3 of hearts: column 3 to column 2.');
    await board.press('QS', 'Undo');
    expect(await board.column(2)).to.equal('? ? ? ? 3H');
    await board.table.drag({ from: 2, to: 9, count: 1 });
    expect(await board.column(2)).to.equal('? ? ? QS');
    await keyboard.type('d2s3s');
    await keyboard.press('Backspace');
    await board.says('Which card was dealt to column 2?');
    await keyboard.type('4s5s6s7s8s9s10sjsqs');
    await board.says('%');
    expect(await board.column(1)).to.equal('? ? ? ? 4H 4S');
  });

  it('plays the chosen plan, and a double tap names no card', async () => {
    const board = await openDeal();
    await board.click(() => board.root.querySelectorAll('.plan')[1]);
    const [, from] = /(\d+)→\d+$/.exec(board.texts('.moves li').at(-1));
    await mouse.doubleClick(centre(board.root.querySelector('.follow .primary')));
    await board.says(`Which card turned up in column ${from}?`);
  });

  it('puts a slip right and keeps the moves', async () => {
    const board = await openDeal();
    await board.table.drag({ from: 2, to: 1, count: 1 });
    await board.press('QS', 'Correct');
    await board.click(() => board.root.querySelector('.grid [aria-label="3 of hearts"]'));
    await board.press('3S');
    expect(await board.column(1)).to.equal('? ? ? ? 4H 3S');
    await board.press('Undo');
    expect(await board.column(2)).to.equal('? ? ? ? 3S');
  });

  it('takes a game under way, and says what does not add up', async () => {
    const board = await open();
    await board.press('Game under way');
    await keyboard.type('ksqs');
    for (const card of TOPS.slice(1)) {
      await keyboard.press('ArrowRight');
      await keyboard.type(card);
    }
    await board.says('Cards, with the stock: 105. There should be 104');
    await board.press('4', 'Analyse');
    expect([await board.column(0), await board.column(9)]).to.deep.equal(['? ? ? ? ? KS QS', '? ? ? ? 4S']);
  });

  it('keeps its work, a half-entered row and the earlier games across a reload', async () => {
    let board = await openDeal();
    await keyboard.type('d2s');
    board = await open();
    await board.says('Which card was dealt to column 2?');
    paste(board, ENDING);
    await board.press('New');
    await keyboard.type('9');
    board = await open();
    expect(board.texts('.grid .face')).to.have.length(1);
    await board.press('Games');
    expect(board.texts('.game .row b')).to.deep.equal([
      '1 suit · half entered',
      '1 suit · 0 moves',
      '2 suits · 1 move',
    ]);
    await board.click(() => board.root.querySelectorAll('.game')[2]);
    expect(await board.column(0)).to.equal('? ? ? ? ? AS 2S');
  });

  it('keeps a game and a text that are left half way, and removes one game for a double tap', async () => {
    const board = await openDeal();
    await board.press('New', '9S', 'Back', 'New', 'Paste text');
    await keyboard.type('suits');
    await board.press('Back', 'Games');
    const titles = ['Text', '2 suits · half entered', '2 suits · 0 moves'];
    expect(board.texts('.game .row b')).to.deep.equal(titles);
    await mouse.doubleClick(centre(board.root.querySelector('li .button')));
    expect([board.texts('.game .row b'), localStorage.length]).to.deep.equal([titles.with(0, 'Removed'), 2]);
    await new Promise((resolve) => setTimeout(resolve, 500));
    await board.press('Undo');
    await board.click(() => board.root.querySelector('.game'));
    expect(board.root.querySelector('textarea').value).to.equal('suits');
  });

  it('lists many games a page at a time', async () => {
    for (let time = 1; time <= 40; time++)
      localStorage.setItem(`spider-solitaire-analysis:default:${time}-a`, `{"version":1,"draft":"${time}"}`);
    const board = await open();
    await board.press('Back', 'Games');
    expect(board.texts('code')).to.have.length(20);
    await board.press('Show more');
    expect(board.texts('code').map(Number)).to.deep.equal(Array.from({ length: 40 }, (_, index) => 40 - index));
    expect(board.texts('button')).not.to.include('Show more');
  });

  it('says for as long as a game is not saved', async () => {
    const board = await open();
    localStorage.setItem('spider-solitaire-analysis:default:1-a', `{"version":1,"draft":"${'a'.repeat(499_900)}"}`);
    await board.press('9S', 'New', 'Games');
    await board.says('Not saved');
    await board.click(() => board.root.querySelectorAll('li .button')[1]);
    expect([board.texts('.unsaved p'), localStorage.length]).to.deep.equal([[], 1]);
  });

  it('keeps the caret when the text of a game is changed, and the game too', async () => {
    const board = await openDeal();
    await board.press('Text');
    const field = board.root.querySelector('textarea');
    field.focus();
    field.setSelectionRange(0, 0);
    await keyboard.type('{hi}');
    await board.press('Analyse', 'Text', 'With the moves');
    expect(board.root.querySelector('textarea').value).to.match(/^{hi}\nsuits/);
    expect(localStorage.length).to.equal(2);
  });

  itInChromium('has keys for a finger at four suits on the smallest phone', async () => {
    const board = await open([320, 568]);
    for (const suit of [2, 3]) await board.click(() => board.root.querySelectorAll('.suits button')[suit]);
    for (const card of 'AS 4H 3H JD AC 7H AS 8D KH 4S'.split(' ')) {
      const keys = [...board.root.querySelectorAll('.key')].filter((key) => key.checkVisibility());
      expect(Math.min(...keys.flatMap((key) => [key.offsetWidth, key.offsetHeight]))).to.be.at.least(40);
      await touch.click(centre(keys.find((key) => key.textContent.trim() === card[0])));
      await touch.click(centre(await until(() => board.key(card))));
    }
    expect(await board.column(3)).to.equal('? ? ? ? ? JD');
  });

  it('has the solver judge once every card is known, and plays to the end', async () => {
    const board = await open();
    paste(board, ENDING);
    await board.says('%');
    expect(board.texts('.verdict')).to.deep.equal([]);
    await board.press('Play all', '3S');
    await board.says('Winnable');
    await board.press('Undo', 'Follow the win', 'Play all');
    await board.says('You won');
  });

  it('shows a pasted text that it refuses, with the cause', async () => {
    const board = await open();
    paste(board, ENDING.replace('AS', '<b>'));
    await board.says('line 3: "<b>" is not a card');
    expect(board.root.querySelector('textarea').value).to.include('<b>');
  });

  it('opens a link once, and writes the line as a study', async () => {
    history.replaceState(null, '', LINK);
    let board = await open();
    await board.column(0);
    await board.table.drag({ from: 2, to: 1, count: 1 });
    await board.press('QS');
    board = await open();
    await board.press('Text', 'With the moves');
    const study = await place(`<spider-study>${board.root.querySelector('textarea').value}</spider-study>`);
    await study.press('Next move');
    expect(await study.column(2)).to.equal('? ? ? QS');
  });

  it('speaks the language of the page', async () => {
    const board = await open();
    board.element.lang = 'ru';
    await board.says('Какая карта открыта в столбце 1?');
  });

  for (const size of [PHONE, SIDEWAYS, DESKTOP])
    it(`fits, and axe finds no violation, at ${size.join(' × ')}`, async () => {
      const board = await openDeal(size);
      for (const name of [
        'Play all',
        'Correct',
        'Edit the position',
        'Games',
        'Back',
        'Back',
        'Text',
        'Back',
        'Undo',
      ]) {
        await board.press(name);
        const { violations } = await window.axe.run(board.element);
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
          name,
        ).to.deep.equal([]);
        for (const control of board.root.querySelectorAll('.key, .tools button')) {
          const { right, bottom, height } = control.getBoundingClientRect();
          expect(right <= size[0] && bottom <= size[1] && height >= 24, `${name}: ${control.textContent}`).to.equal(
            true,
          );
        }
      }
    });
});

describe('a review', () => {
  async function review(attributes) {
    const table = await mount({ suits: 2, deal: 41, storage: 'local', ...attributes });
    table.element.play({ type: 'move', from: 2, to: 1, count: 1 });
    await table.press('Menu', 'Review');
    await until(() => table.state.hintCount === 1, 'the report');
    await table.press('Undo');
    return table;
  }
  const boardIn = async (table) => new Panel(await until(() => table.dialog?.querySelector('spider-analysis')));

  it('opens its position on the board, for one hint, and keeps what is entered there', async () => {
    const table = await review();
    await table.press('Analyse');
    const board = await boardIn(table);
    await board.says('turns up a card');
    expect(await board.column(2)).to.equal('? ? ? ? 3H');
    await keyboard.type('d2s');
    await board.says('Which card was dealt to column 2?');
    await keyboard.press('Escape');
    await until(() => !table.dialog, 'the review');
    await table.press('Analyse');
    expect([table.state.hintCount, table.state.moveCount]).to.deep.equal([2, 1]);
    const again = await boardIn(table);
    await again.press('New', 'Games');
    expect(again.texts('.game .row b')).to.deep.equal(['2 suits · 1 move']);
    await again.click(() => again.root.querySelector('.game'));
    await again.says('Which card was dealt to column 2?');
  });

  it('gives its text and a link with no hidden card, unless the page refuses the hint', async () => {
    const table = await review({ 'share-url': 'https://example.com/play' });
    table.element.addEventListener('spider-before-hint', (event) => event.preventDefault(), { once: true });
    await table.press('Copy position');
    expect([table.dialog, table.state.hintCount]).to.deep.equal([null, 1]);
    await table.press('Copy position');
    const { root } = await boardIn(table);
    const field = await until(() => root.querySelector('textarea'));
    expect(field.value.match(/\b\w[SH]\b/g)).to.deep.equal(['SH', ...TOPS]);
    expect(root.querySelector('.link input').value).to.equal(`https://example.com/play${LINK}`);
    expect(table.state.hintCount).to.equal(2);
  });

  it('offers neither on a locked table', async () => {
    const table = await review({ locked: '' });
    expect([table.control('Analyse'), table.control('Copy position')]).to.deep.equal([undefined, undefined]);
  });

  it('is not needed for the page or a link to open the board', async () => {
    const table = await mount();
    table.element.openDialog('analysis');
    await (await boardIn(table)).says('Which card shows in column 1?');
    await table.press('Close');
    location.hash = LINK;
    expect(await (await boardIn(table)).column(1)).to.equal('? ? ? ? 4H');
  });
});
