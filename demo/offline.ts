// Every page of the site loads this, so that a visit to any of them keeps them all for use offline.

/** Pages lie at different depths, but all have the same icon, which is at the site's root beside the worker. */
const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')!;

// The cards come first. There are no service workers on plain HTTP, or in some private windows.
addEventListener('load', () =>
  navigator.serviceWorker
    ?.register(new URL('service-worker.js', icon.href))
    .catch((error) => console.warn('The game will not work offline:', error)),
);
