// A worker, which paints its strip of each frame that it is sent.
import { StripPainter } from './strip-painter.ts';

/** Tiles are warmed one at a time, this far apart, once no frame has come for a while. */
const WARMING_MS = { first: 300, next: 16 };

const painter = new StripPainter();
let warming: ReturnType<typeof setTimeout> | undefined;

function warm(): void {
  if (painter.warm()) warming = setTimeout(warm, WARMING_MS.next);
}

addEventListener('message', ({ data }: MessageEvent<Parameters<StripPainter['paint']>>) => {
  const painted = painter.paint(...data);
  postMessage(painted, { transfer: painted.lines.map(({ buffer }) => buffer) });
  clearTimeout(warming);
  warming = setTimeout(warm, WARMING_MS.first);
});
