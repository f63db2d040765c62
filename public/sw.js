// Lets the game start offline. The network is always asked first, so a new release arrives at the next visit.
// Runs are in storage that this never touches.

const CACHE = 'octave';
const PAGE = new URL('./', location).href;
const FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'].map((name) => PAGE + name);
/** On a network slower than this the kept copy is shown, and the new one kept for next time. */
const PATIENCE_MS = 3000;

addEventListener('install', (event) => {
  // A host may answer to only one of the page's two addresses.
  const page = refresh(PAGE).then(({ ok }) => ok || refresh(PAGE, `${PAGE}index.html`));
  event.waitUntil(Promise.all([page, ...FILES.map((file) => refresh(file))]).then(() => skipWaiting()));
});

addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (address !== PAGE && !FILES.includes(address)) return;
  const fresh = refresh(address, event.request.url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(answer(address, fresh));
});

async function refresh(address, from = address) {
  const response = await fetch(from, { cache: 'no-cache', redirect: 'manual' });
  if (response.ok) {
    const copy = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(address, copy))
      .catch(() => {});
  }
  return response;
}

async function answer(address, fresh) {
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  return Promise.race([sound, late]);
}
