import type { TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import { button, buttonIfUsable } from '../common/button.js';
import { iconButton, panel } from '../common/panel.js';
import { sends, type Scene } from '../common/scene.js';

const SPEEDS = {
  slow: { label: '½×', next: 'normal' },
  normal: { label: '1×', next: 'fast' },
  fast: { label: '3×', next: 'slow' },
} as const;

/** While the solver plays. */
export function autoplayPanel(
  scene: Scene,
  { done, total, paused }: NonNullable<TableModel['autoplay']>,
): TemplateResult {
  const { words, model, dispatch } = scene;
  const progress = words.say('step', { index: done, count: total });
  const stop = buttonIfUsable(scene, 'stop', 'stop', { icon: 'stop', look: 'bare' });
  if (!model.can('pause-autoplay')) return panel(progress, '', stop);

  const speed = SPEEDS[model.settings.watchSpeed];
  const changeSpeed = (): void => dispatch({ type: 'change-settings', changes: { watchSpeed: speed.next } });
  const toggle = (): void => dispatch({ type: 'pause-autoplay', paused: !paused });
  return panel(progress, words.say('peeks'), [
    iconButton(scene, paused ? 'resume' : 'pause', paused ? 'play' : 'pause', toggle),
    iconButton(scene, 'next', 'next', sends(scene, 'step')),
    button(speed.label, changeSpeed, { topic: words.say('speed'), repeats: true }),
    stop,
  ]);
}
