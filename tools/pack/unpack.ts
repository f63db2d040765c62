// The page's only plain script: it inflates the game's and runs it at once, so `window.octave` is there on load.
import { inflateSync } from 'fflate';

declare const PACKED: string;

const bytes = Uint8Array.from(atob(PACKED), (letter) => letter.charCodeAt(0));
const script = document.createElement('script');
script.textContent = new TextDecoder().decode(inflateSync(bytes));
document.head.append(script);
script.remove();
