// Where a shared link leads, and two tags that nothing tells apart.
import { expect } from 'chai';
import { mount } from '../support/table.js';

const DEAL = { type: 'deal' };

describe('a shared link', () => {
  const ownAddress = location.href;
  const linkFrom = async (address, attributes) => {
    history.replaceState(null, '', address);
    const table = await mount({ deal: 7, ...attributes });
    await table.press('Menu', 'Share');
    history.replaceState(null, '', ownAddress);
    return table.dialog.querySelector('input').value.replace(location.origin, '');
  };

  afterEach(() => document.querySelector('link[rel=canonical]')?.remove());

  const FROM = {
    '/a?token=SECRET#/games/spider': '/a#/games/spider',
    '/a#!/games?token=SECRET': '/a#!/games',
    '/a#/access_token=SECRET&state=1': '/a',
    '/a#SECRET': '/a',
  };
  for (const [address, page] of Object.entries(FROM))
    it(`from ${address} leads to ${page}`, async () =>
      expect(await linkFrom(address)).to.equal(`${page}#spider=1.1.7`));

  it('leads to the canonical address, unless the page names another', async () => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: '/?p=12' }));
    expect(await linkFrom('/a?token=SECRET')).to.equal('/?p=12#spider=1.1.7');
    document.body.replaceChildren();
    expect(await linkFrom('/a', { 'share-url': '/play?from=us' })).to.equal('/play?from=us#spider=1.1.7');
  });

  it('is not offered in a srcdoc frame', async () => {
    const frame = Object.assign(document.createElement('iframe'), {
      srcdoc: '<!doctype html>',
      width: 600,
      height: 600,
    });
    await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
    const table = await mount({ parent: frame.contentDocument.body });
    table.element.openDialog('share');
    await table.element.updateComplete;
    expect([table.all('dialog input'), table.dialog.textContent.includes('no address')]).to.deep.equal([[], true]);
    frame.remove();
  });
});

describe('two tags with no id', () => {
  it('each find their own game on another visit', async () => {
    const visit = async () => [await mount({ storage: 'local' }), await mount({ storage: 'local' })];
    const before = await visit();
    before.forEach(({ element }) => element.play(DEAL));
    before.forEach(({ element }) => element.remove());
    sessionStorage.clear();
    const ids = (tables) => tables.map(({ element }) => element.game.id);
    expect(ids(await visit())).to.deep.equal(ids(before));
  });
});
