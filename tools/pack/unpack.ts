// The page's only plain script: it inflates the game's and runs it at once, so `window.octave` is there on load.
import { inflateSync } from 'fflate';
import { fromBase85 } from './base85.ts';

declare const PACKED: string;

const text = new TextDecoder().decode(inflateSync(fromBase85(PACKED)));
// A form feed ends the style.
const end = text.indexOf('\f');
document.head.appendChild(document.createElement('style')).textContent = text.slice(0, end);
const script = document.createElement('script');
script.textContent = text.slice(end + 1);
document.head.append(script);
script.remove();
