// Runs on the measured page before the game's script, and leaves what it sees in `window.probe`.

const probe = (window.probe = { layoutShift: 0, longTasks: [], frames: { drag: [], landing: [], finish: [] } });

const observe = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });

observe('layout-shift', ({ value, hadRecentInput }) => (probe.layoutShift += hadRecentInput ? 0 : value));
observe('longtask', ({ duration }) => probe.longTasks.push(duration));

const nextFrame = () => new Promise(requestAnimationFrame);
const game = () => document.querySelector('spider-solitaire');

/** Milliseconds from the script's first statement to the end of the first frame that has cards in it. */
probe.timeToCards = (async () => {
  do await nextFrame();
  while (!window.showBoard && !game()?.shadowRoot?.querySelector('[part~="card"]'));
  // Frame callbacks run before the frame is drawn, and this task runs straight after.
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.mark('cards').startTime - window.scriptStart;
})();

/** Notes the time between frames, by what is going on, until the game is won. */
probe.watchFrames = async () => {
  let activity;
  let won = false;
  addEventListener('pointerdown', () => (activity = 'drag'), true);
  addEventListener('pointerup', () => (activity = 'landing'), true);
  addEventListener('spider-move', ({ detail }) => detail.source === 'solver' && (activity = 'finish'));
  addEventListener('spider-win', () => (won = true));
  for (let last = await nextFrame(); !won;) {
    const now = await nextFrame();
    probe.frames[activity]?.push(now - last);
    last = now;
  }
};

/** Asking for the animations in every frame would itself cost frames. */
probe.untilStill = async () => {
  await nextFrame();
  for (let running; (running = game().shadowRoot.getAnimations()).length > 0;)
    await Promise.allSettled(running.map(({ finished }) => finished));
};

/** Runs `probe.steps`, one every `everyMs`. Resolves to the number of frames drawn meanwhile, if they were counted. */
probe.runSteps = async (everyMs, countFrames) => {
  let frames = 0;
  let running = true;
  const count = () => running && requestAnimationFrame(() => count(frames++));
  if (countFrames) count();
  for (const step of probe.steps) {
    const wait = new Promise((resolve) => setTimeout(resolve, everyMs));
    step();
    await wait;
  }
  running = false;
  return frames;
};
