// What a file of its own, such as analysis.js, may borrow from the game, so that it need not carry a copy.

import { css, html, LitElement, nothing } from 'lit';
import type * as Lit from 'lit';
import type { InnerEngine } from '../engine/types.js';
import { addAddOn } from '../view/common/add-ons.js';
import { tableStyles, TableView } from '../view/index.js';
import { LanguageController } from '../view/table/language-controller.js';

/** The engine is most of the download, and the cards do not wait for it. */
export const loadEngine = async (workerUrl: string | null): Promise<InnerEngine> =>
  (await import('../engine/load.js')).loadEngine({ workerUrl: workerUrl ?? undefined });

const lit: Pick<typeof Lit, 'LitElement' | 'html' | 'css' | 'nothing'> = { LitElement, html, css, nothing };

export const PARTS = {
  lit,
  TableView,
  tableStyles,
  LanguageController,
  loadEngine,
  loadOverlays: (): Promise<unknown> => import('../view/overlays.js'),
  addAddOn,
};
