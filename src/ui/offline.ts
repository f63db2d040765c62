import { el } from './dom.ts';

/** On a host that serves the whole of dist/, the game can be installed to a home screen, and then starts offline. */
export async function mountOffline(): Promise<void> {
  // A page with mods in it must never be kept as the game.
  if (!location.protocol.startsWith('http') || document.querySelector('#mods')) return;
  document.head.append(
    el('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
    el('link', { rel: 'apple-touch-icon', href: 'icon-192.png' }),
  );
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // The host has only the page, or the browser keeps no workers here. The game then needs the network to start.
  }
}
