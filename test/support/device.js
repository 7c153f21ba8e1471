// Real mouse, touch, pen and key input for browser tests. Points are { x, y } in the viewport.
import { executeServerCommand } from '@web/test-runner-commands';

const perform = (...steps) => executeServerCommand('device', steps);
const devtoolsStep = (method, parameters) => ['devtools', { method, parameters }];
const midpoint = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

/** Touch, pen, layouts and media emulation go through the DevTools protocol, which only Chromium has. */
export const isChromium = navigator.userAgent.includes('Chrome');
export const itInChromium = isChromium ? it : it.skip;

export const devtools = (method, parameters) => perform(devtoolsStep(method, parameters));

/** Builds the gestures of one kind of pointer from its three steps. */
const pointer = ({ down, move, up }) => ({
  down: (point) => perform(...down(point)),
  move: (point) => perform(move(point)),
  up: (point) => perform(up(point)),
  click: (point) => perform(...down(point), up(point)),
  doubleClick: (point) => perform(...down(point), up(point), ...down(point), up(point)),
  drag: (from, to) => perform(...down(from), move(midpoint(from, to)), move(to), up(to)),
});

export const mouse = {
  ...pointer({
    down: (point) => [['mouseMove', point], ['mouseDown']],
    move: (point) => ['mouseMove', point],
    up: () => ['mouseUp'],
  }),
  doubleClick: (point) => perform(['doubleClick', point]),
};

const touchStep = (type, touchPoints) => devtoolsStep('Input.dispatchTouchEvent', { type, touchPoints });

export const touch = {
  ...pointer({
    down: (point) => [touchStep('touchStart', [point])],
    move: (point) => touchStep('touchMove', [point]),
    up: () => touchStep('touchEnd', []),
  }),
  /** Puts a second finger down while the first stays where it is. */
  addFinger: (first, second) =>
    perform(
      touchStep('touchStart', [
        { ...first, id: 0 },
        { ...second, id: 1 },
      ]),
    ),
  cancel: () => perform(touchStep('touchCancel', [])),
};

const penStep = (type, point, buttons) =>
  devtoolsStep('Input.dispatchMouseEvent', { type, ...point, pointerType: 'pen', button: 'left', buttons });

export const pen = pointer({
  down: (point) => [penStep('mousePressed', point, 1)],
  move: (point) => penStep('mouseMoved', point, 1),
  up: (point) => penStep('mouseReleased', point, 0),
});

export const keyboard = {
  /** Presses keys or chords in turn: `press('Digit1', 'Control+z')`. */
  press: (...chords) => perform(...chords.map((chord) => ['key', chord])),
  type: (text) => perform(['type', text]),
  /** Presses a key of another layout: `key` is what it types, `code` where it is. */
  pressOnLayout: (key, code) =>
    perform(...['keyDown', 'keyUp'].map((type) => devtoolsStep('Input.dispatchKeyEvent', { type, key, code }))),
};

export async function setViewport(width, height) {
  await perform(['viewport', { width, height }]);
  await until(() => innerWidth === width && innerHeight === height, 'the new viewport');
}

/** Sets media features such as `{ 'forced-colors': 'active' }`. With no argument, clears them. */
export const emulateMedia = (features = {}) =>
  devtools('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Resolves to the first truthy value of `condition`, asked once a frame. */
export async function until(condition, what = String(condition), timeoutMs = 30_000) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Timed out waiting for ${what}`);
    await nextFrame();
  }
}
