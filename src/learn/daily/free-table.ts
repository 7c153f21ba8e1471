import type { SpiderSolitaire } from '../../element/spider-solitaire.js';
import type { Scene } from '../../view/common/scene.js';

/** Whether the choice of game is the player's, so that another may be suggested. */
export function isFreeTable({ host, model }: Scene): boolean {
  const { deal, startPosition, link } = host as SpiderSolitaire;
  return model.canOpen('learn') && model.toolbar === 'full' && !deal && !startPosition && !link;
}
