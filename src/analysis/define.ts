// Defines the elements, and gives every game on the page its way to the board.

import { nothing } from 'lit';
import type { SpiderSolitaire } from '../element/spider-solitaire.js';
import { suitOf } from '../rules/cards.js';
import { withoutHiddenCards } from '../rules/partial.js';
import { button } from '../view/common/button.js';
import type { AddOn } from '../view/common/add-ons.js';
import { SpiderAnalysis } from './board/board-element.js';
import '../add-on/line-table.js';
import { AnalysedLine } from '../add-on/line.js';
import { linkCode } from './link.js';
import { addAddOn } from '../add-on/parts.js';
import { sayIn } from './sentences/index.js';
import { SpiderStudy } from './study/study-element.js';

const analysis: AddOn = {
  dialog({ host, model }, subject) {
    const { storage, storageKey, shareUrl, workerUrl } = host as SpiderSolitaire;
    const board = Object.assign(new SpiderAnalysis(), { storage, storageKey, shareUrl, workerUrl });
    board.settings = model.settings;
    if (subject) {
      const home = model.board!.home.map(([king]) => suitOf(king.card!));
      const { relaxed } = model.study!.game.rules;
      board.visit(new AnalysedLine(withoutHiddenCards(subject.position, home), { relaxed }), subject.copies);
    }
    void board.updateComplete.then(() => board.focus());
    return ({ words }) => ({ title: sayIn(words)('title'), body: board });
  },

  review({ model, words, dispatch }) {
    if (!model.offers('analyse')) return nothing;
    const note = model.review?.analysisCostsHint ? words.say('costsHint') : undefined;
    const options = { note, disabled: !model.can('analyse') };
    const action = (label: 'analyse' | 'copyPosition'): unknown =>
      button(sayIn(words)(label), () => dispatch({ type: 'analyse', copies: label !== 'analyse' }), options);
    return [action('analyse'), action('copyPosition')];
  },
};

/** A page with no board of its own opens a link to a position over its first game that offers analysis. */
function openPageLink(): void {
  if (linkCode(location.hash) === null || document.querySelector('spider-analysis')) return;
  const game = [...document.querySelectorAll('spider-solitaire')].find(
    ({ locked, assist }) => !locked && assist !== 'none',
  );
  void game?.ready.then(() => game.openDialog('analysis'));
}

// A page may load the script twice.
if (!customElements.get('spider-study')) {
  customElements.define('spider-analysis', SpiderAnalysis);
  customElements.define('spider-study', SpiderStudy);
  addAddOn('analysis', analysis);
  addEventListener('hashchange', openPageLink);
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', openPageLink);
  else openPageLink();
}
