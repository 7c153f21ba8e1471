import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { Panel, place } from '../support/analysis.js';
import { keyboard, nextFrame, setViewport, until } from '../support/device.js';
import { DESKTOP, PHONE } from '../support/table.js';

const TEXT = `
  suits: 2
  deal: 41
  moves:
  {At the start.}
  1. 3H 3-2 {&lt;img src=x&gt; A comment that is long enough to need more than one line on a phone.}
  2. QS 3-9
`;
const study = (text = TEXT) => place(`<spider-study>${text}</spider-study>`);
const heightOf = ({ element }) => element.offsetHeight;

describe('<spider-study>', () => {
  beforeEach(() => setViewport(...PHONE));

  it('steps through its moves with their comments as text, at one height, and stores nothing', async () => {
    const panel = await study();
    await panel.says('At the start.');
    const height = heightOf(panel);
    await panel.press('Next move');
    await panel.says('<img src=x> A comment');
    await keyboard.press('ArrowRight');
    expect(await panel.column(8)).to.equal('? ? ? ? KH QS');
    expect([heightOf(panel), panel.root.querySelector('img')]).to.deep.equal([height, null]);
    expect(localStorage.length + sessionStorage.length).to.equal(0);
    expect((await window.axe.run(panel.element)).violations.map(({ id }) => id)).to.deep.equal([]);
  });

  it('lets the reader try a move and come back', async () => {
    const panel = await study();
    await panel.column(0);
    await panel.table.drag({ from: 2, to: 1, count: 1 });
    await panel.says('Move 1 of 2');
    await panel.table.drag({ from: 5, to: 7, count: 1 });
    await panel.says('Your own move');
    await panel.press('Back to the study', 'Next move');
    expect([await panel.column(7), await panel.column(8)]).to.deep.equal(['? ? ? ? 8H', '? ? ? ? KH QS']);
  });

  for (const size of [PHONE, DESKTOP])
    it(`numbers its columns, and is as high as its longest needs, at ${size.join(' × ')}`, async () => {
      await setViewport(...size);
      const long = await study(`${TEXT} deal deal deal deal deal`);
      await long.press('End');
      await long.column(8);
      const { table } = long;
      const [last, box] = [table.cardsIn(8).at(-1), table.element].map((each) => each.getBoundingClientRect());
      expect(box.bottom - last.bottom).to.be.within(0, last.height / 2);
      expect(last.width).to.be.above(box.width / 13);
      expect(getComputedStyle(table.all('[data-number]')[9], '::before').content).to.match(/"10"|attr/);
      expect(heightOf(await study())).to.be.below(heightOf(long));
    });

  it('reports a bad move with its line, and follows a change of its text', async () => {
    const panel = await study(TEXT.replace('3-9', '3-8'));
    await panel.says('line 6: "QS 3-8": a card goes on the next higher rank');
    panel.element.innerHTML = '<p>suits: 2<br>deal: 41</p><p>moves:<br>3–2</p>';
    await panel.says('Move 0 of 1');
  });

  it('draws only those of twenty that are near the screen', async () => {
    document.body.innerHTML = `<spider-study>${TEXT}</spider-study>`.repeat(20);
    const panels = [...document.body.children].map((element) => new Panel(element));
    await panels[0].column(0);
    const height = document.body.offsetHeight;
    expect(panels.filter(({ table }) => table).length).to.be.below(7);
    panels[19].element.scrollIntoView();
    await until(() => panels[19].table && !panels[0].table);
    await nextFrame();
    expect(document.body.offsetHeight).to.equal(height);
  });
});
