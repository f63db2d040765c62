// Lets the game start offline. The network is always asked first, so a new release arrives at the next visit.
// A page from the host is only a candidate until it reports that it has started. Then it becomes the offline copy.
// Runs are in storage that this never touches.

const CACHE = 'octave';
const PAGE = new URL('./', location).href;
const CANDIDATE = `${PAGE}?candidate`;
const FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'].map((name) => PAGE + name);
/** On a network slower than this a cached page is shown, and the new one is cached for next time. */
const PATIENCE_MS = 3000;

addEventListener('install', (event) => {
  // A host may answer to only one of the page's two addresses.
  const page = refresh(PAGE).then(({ response }) => response.ok || refresh(PAGE, `${PAGE}index.html`));
  event.waitUntil(Promise.all([page, ...FILES.map((file) => refresh(file))]).then(() => skipWaiting()));
});

addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (address !== PAGE && !FILES.includes(address)) return;
  const fresh = refresh(address, event.request.url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(answer(address, fresh));
});

// The page sends the text of the script that started, which tells its release from any other.
addEventListener('message', (event) => event.waitUntil(promote(event.data?.started)));

async function promote(script) {
  const candidate = await cached(CANDIDATE);
  if (!script || !candidate || !(await candidate.clone().text()).includes(`>${script}</script>`)) return;
  const cache = await caches.open(CACHE);
  await cache.put(PAGE, candidate);
  await cache.delete(CANDIDATE);
}

/** Fetches a file, and caches it if it looks sound. It is `broken` if the host failed, or sent only part of it. */
async function refresh(address, from = address) {
  const response = await fetch(from, { cache: 'no-cache', redirect: 'manual' });
  if (!response.ok) return { response, broken: response.status >= 400 };
  const text = await response.clone().text();
  const whole = address === PAGE ? text.includes('</html>') : isWholeFile(address, text);
  if (whole && (address !== PAGE || isPlainGame(text))) {
    const copy = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(address === PAGE ? CANDIDATE : address, copy))
      .catch(() => {});
  }
  return { response, broken: !whole };
}

/** A host's own notice is not the game, and a page with mods in it must never be kept as the game. */
function isPlainGame(html) {
  return html.includes('<title>OCTAVE</title>') && html.includes('<script') && !html.includes('id="mods"');
}

function isWholeFile(address, text) {
  return address.endsWith('.png') ? text.slice(-12).includes('IEND') : /^\s*\{.*"icons".*\}\s*$/s.test(text);
}

function cached(address) {
  return caches.match(address, { cacheName: CACHE }).catch(() => undefined);
}

async function answer(address, fresh) {
  const candidate = address === PAGE ? await cached(CANDIDATE) : undefined;
  const kept = (await cached(address)) ?? candidate;
  if (!kept) return (await fresh).response;
  // A host that is always slow could otherwise never get a new release started.
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, candidate ?? kept));
  async function fallBack() {
    // The kept page is about to report that it has started, which says nothing for the candidate.
    if (candidate && kept !== candidate) await (await caches.open(CACHE)).delete(CANDIDATE);
    return kept;
  }
  const sound = fresh.then(({ response, broken }) => (broken ? fallBack() : response), fallBack);
  return Promise.race([sound, late]);
}
