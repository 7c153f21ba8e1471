// The server's half of ./device.js: it plays a test's steps on the real browser.

const devtoolsSessions = new WeakMap();

async function devtools(page, method, parameters) {
  if (!devtoolsSessions.has(page)) devtoolsSessions.set(page, await page.createCDPSession());
  return devtoolsSessions.get(page).send(method, parameters);
}

async function pressChord(page, chord) {
  const keys = chord.split('+');
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}

const STEPS = {
  // One command, since Firefox counts clicks itself and would not take two slow ones for a double click.
  doubleClick: (page, { x, y }) => page.mouse.click(x, y, { count: 2 }),
  mouseMove: (page, { x, y }) => page.mouse.move(x, y),
  mouseDown: (page) => page.mouse.down(),
  mouseUp: (page) => page.mouse.up(),
  key: pressChord,
  type: (page, text) => page.keyboard.type(text),
  viewport: (page, size) => page.setViewport(size),
  devtools: (page, { method, parameters }) => devtools(page, method, parameters),
};

export const devicePlugin = () => ({
  name: 'device',
  async executeCommand({ command, payload, session }) {
    if (command !== 'device') return undefined;
    const page = session.browser.getPage(session.id);
    let result;
    for (const [name, argument] of payload) result = await STEPS[name](page, argument);
    return result ?? true;
  },
});
