// Gives every game on the page its ways to the lessons and puzzles.

import { html, nothing } from 'lit';
import { addAddOn } from '../add-on/parts.js';
import type { AddOn } from '../view/common/add-ons.js';
import { button } from '../view/common/button.js';
import { dailyOffer } from './daily/today.js';
import { winNotes } from './daily/win-notes.js';
import { LearnPages } from './learn-element.js';
import { commonestKind, remedyButtons } from './mistakes/remedy.js';
import { learnDialog, openAt, openPageLink, PAGES_TAG } from './open.js';
import type { LearningPlace } from './place.js';
import { sayIn } from './sentences/index.js';
import { welcome } from './welcome.js';

const learn: AddOn = {
  dialog: learnDialog,

  dock: (scene) => dailyOffer(scene) ?? welcome(scene),

  win: winNotes,

  menu({ model, words, open }) {
    if (!model.canOpen('learn')) return nothing;
    return button(sayIn(words)('title'), () => open('learn'), { icon: 'star' });
  },

  statistics({ host, model, words }, suits) {
    const kind = model.canOpen('learn') && commonestKind(model.library, suits!);
    if (!kind) return nothing;
    const go = (place: LearningPlace): void => openAt(host, place);
    return html`<div class="actions">
      ${remedyButtons({ say: sayIn(words), progress: model.library.progress, go }, kind)}
    </div>`;
  },
};

// A page may load the script twice.
if (!customElements.get(PAGES_TAG)) {
  customElements.define(PAGES_TAG, LearnPages);
  addAddOn('learn', learn);
  addEventListener('hashchange', openPageLink);
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', openPageLink);
  else openPageLink();
}
