import { expect } from 'chai';
import { itInChromium, keyboard, mouse, pen, setViewport, touch } from '../support/device.js';

async function record(type, action) {
  const events = [];
  const listener = (event) => events.push(event);
  addEventListener(type, listener);
  await action();
  removeEventListener(type, listener);
  expect(events.every((event) => event.isTrusted)).to.equal(true);
  return events;
}

describe('the test devices', () => {
  before(() => setViewport(800, 600));

  for (const [name, device] of Object.entries({ mouse, touch, pen })) {
    (name === 'mouse' ? it : itInChromium)(`send real ${name} events`, async () => {
      const [event] = await record('pointerup', () => device.click({ x: 30, y: 40 }));
      expect(event).to.include({ pointerType: name, clientX: 30, clientY: 40 });
    });
  }

  it('send real keys', async () => {
    const events = await record('keydown', () => keyboard.press('Control+z'));
    expect(events.at(-1)).to.include({ key: 'z', ctrlKey: true });
  });
});
