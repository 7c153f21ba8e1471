// What the screens of learn.js draw from and act through.

import type { LearningProgress } from '../game/library.js';
import type { Scene } from '../view/common/scene.js';
import type { LearningPlace } from './place.js';
import type { SayInClass } from './sentences/index.js';

export interface Classroom extends Scene {
  say: SayInClass;
  progress: LearningProgress;
  go(place: LearningPlace): void;
  /** Copies a link, or shows it where the browser will not. */
  copy(link: string): void;
}
