// Keeps one whole release of the site for use offline. Online, the network comes first, so a new release shows at
// once. The build defines RELEASE, which changes this script, and so the kept copy, whenever any file changes.
/* global RELEASE */

/** Other sites on this origin have caches too, and so may other copies of this one. */
const CACHE_PREFIX = `spider-solitaire ${self.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE.version;
/** A connection that is slower than this counts as none. */
const PATIENCE_MS = 2000;

const KEPT = new Set(RELEASE.addresses.map((address) => new URL(address, location).href));

async function keepRelease() {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll([...KEPT].map((address) => new Request(address, { cache: 'no-cache' })));
  // A page loads all its code as soon as its cards show, so open pages do not need the old release.
  await self.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request, address) {
  const kept = await caches.match(address, { cacheName: CACHE_NAME, ignoreVary: true });
  if (!kept) return fetch(request);
  // These have a hash of their contents in their names, so they are never out of date.
  if (address.startsWith(`${self.registration.scope}assets/`)) return kept;
  // The browser's own cache would go on giving the old release for as long as the host's max-age says.
  const fresh = fetch(request, { cache: 'no-cache' }).then((response) => (response.status < 400 ? response : kept));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, '');
  if (event.request.method === 'GET' && KEPT.has(address)) event.respondWith(answer(event.request, address));
});
