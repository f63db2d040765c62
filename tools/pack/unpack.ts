// The page's only plain script: it inflates the game's and runs it at once, so `window.octave` is there on load.
import { inflateSync, strToU8 } from 'fflate';

declare const PACKED: string;

const bytes = strToU8(atob(PACKED), true);
const script = document.createElement('script');
script.textContent = new TextDecoder().decode(inflateSync(bytes));
document.head.append(script);
script.remove();
