const DOUBLE_TAP_MS = 500;
const NEAR = 30;

let last = null;

/** Presses at a point. A test is quicker than a player, so near its last press it first waits out a double tap. */
export async function separatePress(point, press) {
  if (last && Math.hypot(point.x - last.x, point.y - last.y) < NEAR)
    await new Promise((resolve) => setTimeout(resolve, last.time + DOUBLE_TAP_MS - performance.now()));
  await press(point);
  last = { ...point, time: performance.now() };
}
