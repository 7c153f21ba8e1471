// The one line that a first visit begins with.

import { button } from '../view/common/button.js';
import { iconButton, panel } from '../view/common/panel.js';
import type { Scene } from '../view/common/scene.js';
import { FIRST_GAME, placeOfLesson } from './lessons/assignment.js';
import { openAt } from './open.js';
import { sayIn } from './sentences/index.js';

/** It goes with the first move, so someone who knows Spider need not even close it. Null if it is not wanted. */
export function welcome(scene: Scene): unknown {
  const { host, model, words } = scene;
  const { library, state } = model;
  if (!model.canOpen('learn') || !model.playable || model.study || state.moveCount > 0) return null;
  const { progress } = library;
  const { notes } = progress;
  const hasPlayed = Object.values(library.summary.statistics).some(({ played }) => played > 0);
  if (hasPlayed || Object.keys(notes).length > 0 || library.games.length > 0) return null;
  const say = sayIn(words);
  const dismiss = (): void => {
    progress.add({ welcome: 'closed' });
    host.requestUpdate();
  };
  return panel(say('welcome'), '', [
    button(say('showMe'), () => openAt(host, placeOfLesson(notes, FIRST_GAME)), { look: 'primary' }),
    iconButton(scene, 'close', 'close', dismiss),
  ]);
}
