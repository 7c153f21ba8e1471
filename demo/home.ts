import 'spider-solitaire';

/** Chromium's offer to install the site. Other browsers have that in their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const game = document.querySelector('spider-solitaire')!;
const installButton = document.querySelector<HTMLButtonElement>('#install')!;

game.lang = navigator.language;

// The game opens a shared link that the page was loaded with. One pasted into this tab changes only the hash.
addEventListener('hashchange', () => (game.link = location.href));

addEventListener('beforeinstallprompt', (offer) => {
  installButton.hidden = false;
  installButton.onclick = () => {
    installButton.hidden = true;
    (offer as InstallOffer).prompt();
  };
});

// The traditional deck is a file of its own, which waits for the cards.
game.ready.then(() => import('spider-solitaire/decks/traditional'));

// The cards come first. There are no service workers on plain HTTP, or in some private windows.
game.ready
  .then(() => navigator.serviceWorker?.register('service-worker.js'))
  .catch((error) => console.warn('The game will not work offline:', error));
