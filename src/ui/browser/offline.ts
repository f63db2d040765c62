/**
 * On a host that serves the whole of dist/, the game can be installed to a home screen, and then starts offline.
 * Call it only once the game has started, because it vouches for this release.
 */
export async function keepOffline(): Promise<void> {
  // A page with mods in it must never be kept as the game.
  if (!location.protocol.startsWith('http') || document.querySelector('#mods')) return;
  for (const [rel, href] of Object.entries({
    manifest: 'manifest.webmanifest',
    'apple-touch-icon': 'icon-192.png',
  }))
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  try {
    await navigator.serviceWorker.register('sw.js');
    const [game] = [...document.scripts].map(({ text }) => text).sort((a, b) => b.length - a.length);
    const vouch = async (): Promise<void> =>
      (await navigator.serviceWorker.ready).active?.postMessage({ started: game });
    // A worker that takes over from an older one has not heard it yet.
    navigator.serviceWorker.addEventListener('controllerchange', vouch);
    await vouch();
  } catch {
    // The host has only the page, or the browser keeps no workers here. The game then needs the network to start.
  }
}
