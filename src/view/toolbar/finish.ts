import { html, nothing } from 'lit';
import { fanBounds, type Layout } from '../board/layout.js';
import { intentButton } from '../common/button.js';
import { pixels } from '../common/pixels.js';
import type { Scene } from '../common/scene.js';

/** Finish has the place of the stock, which is empty by then. It stays there while the game plays itself out. */
export function renderFinish(scene: Scene, layout: Layout): unknown {
  const { can, autoplay, board } = scene.model;
  const isFinishing = autoplay?.mode === 'finish' && can('stop');
  if (board?.stock.length || !(can('finish') || isFinishing)) return nothing;
  return html`<div class="finish-place" ${pixels({ ...fanBounds(layout.stock, layout) })}>
    ${intentButton(scene, 'finish', 'finish', { icon: 'finish', look: 'primary' })}
  </div>`;
}
