import { html, type TemplateResult } from 'lit';
import { buttonIfUsable } from '../common/button.js';
import type { Scene } from '../common/scene.js';

/** Lies over the cards, which are turned face down. */
export const pausePanel = (scene: Scene): TemplateResult =>
  html`<div class="pause-cover">
    <div class="panel paused" part="message">
      <h2>${scene.words.say('paused')}</h2>
      <slot name="pause"></slot>
      ${buttonIfUsable(scene, 'resumeGame', 'resume-game', { icon: 'play', look: 'primary' })}
    </div>
  </div>`;
