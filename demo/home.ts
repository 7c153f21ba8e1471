import 'spider-solitaire';
import { loadAllLooks, loadChosenLooks } from './looks.js';
import { translate } from './translate.js';

/** Chromium's offer to install the site. Other browsers have that in their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const game = document.querySelector('spider-solitaire')!;
const installButton = document.querySelector<HTMLButtonElement>('#install')!;

// On the game itself, `lang` would overrule the player's choice.
game.parentElement!.lang = navigator.language;

/** The deal that the link in the address opened, and whether the player has since gone on to another. */
let linkedDeal: number | null | undefined;
let hasLeftLink = false;

// The game opens a shared link that the page was loaded with. One pasted into this tab changes only the hash.
addEventListener('hashchange', ({ oldURL, newURL }) => {
  // learn.js answers its own links, over the game that is on the table.
  if (newURL.includes('#spider-learn=')) {
    hasLeftLink ||= oldURL.includes('#spider=');
    return;
  }
  linkedDeal = undefined;
  // `game.link` still holds the link that the player left, so setting the same link again would do nothing.
  if (hasLeftLink) location.reload();
  else game.link = location.href;
});

// A link that stayed in the address would come back at the next reload, in place of the player's own game.
game.addEventListener('spider-start', ({ detail }) => {
  if (!location.hash.startsWith('#spider=')) return;
  if (linkedDeal === undefined) linkedDeal = detail.game.deal;
  if (detail.game.deal === linkedDeal) return;
  hasLeftLink = true;
  history.replaceState(null, '', location.pathname + location.search);
});

// Asks the browser not to clear the player's games when it runs short of room. Some browsers put the question to the
// player, so it waits until there is a game to keep.
game.addEventListener('spider-move', () => navigator.storage?.persist?.(), { once: true });

addEventListener('beforeinstallprompt', (offer) => {
  installButton.hidden = false;
  installButton.onclick = () => {
    installButton.hidden = true;
    (offer as InstallOffer).prompt();
  };
});

// The cards stay unseen until their deck and language have come. All else follows the cards.
game.style.opacity = '0';
loadChosenLooks(game.settings).then(() => game.style.removeProperty('opacity'));
game.ready.then(() =>
  Promise.allSettled([import('spider-solitaire/learn'), import('spider-solitaire/analysis'), loadAllLooks()]),
);

// Words that fail to load stay English.
const followLanguage = (): unknown => Promise.allSettled([translate(game.settings)]);
game.addEventListener('spider-data', followLanguage);
followLanguage();

// Here the game is the page, so it has the keys from the start, unless the visitor has already gone on to a link.
// The ring waits for the first key, as on a phone there will be none.
const QUIETLY = { preventScroll: true, focusVisible: false };
game.ready.then(() => document.activeElement === document.body && game.focus(QUIETLY));

// learn.js answers these links in the game, which may have been scrolled out of sight.
for (const link of document.querySelectorAll('a[href^="#spider-learn="]'))
  link.addEventListener('click', () => {
    scrollTo(0, 0);
    game.focus(QUIETLY);
  });
