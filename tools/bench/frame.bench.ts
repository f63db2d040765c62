import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { injectProbe, launchChromium } from '../browser.ts';
import type { FrameCosts } from './frame-probe.ts';
import { atMost, type Figure } from './measure.ts';
import { releaseFolder } from './release.ts';

const MOST_GATHERS = 3;
const LEAST_GAIN = 1.6;
const RELEASE_ENTRY = `export { advance, beginRun } from './src/game/run.ts';
export { situationFrom } from '../../src/modes/puzzle/situation.ts';
export { Stage } from '../../src/ui/stage/stage.ts';`;

/** One whole late-game frame at 1920×1080, beside the first release's and beside the least that a frame could do. */
export async function measure(): Promise<Figure[]> {
  const entry = join(releaseFolder(), 'frame-entry.ts');
  writeFileSync(entry, RELEASE_ENTRY);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await injectProbe(page, entry);
  await page.evaluate('window.release = probe; null');
  await injectProbe(page, 'tools/bench/frame-probe.ts');
  const { gather, released, frame, buffers } = await page.evaluate<FrameCosts>('probe.measureFrame(release)');
  await browser.close();
  const gain = released / frame;
  return [
    { name: 'bare gather', value: `${gather.toFixed(1)} ms` },
    { name: 'whole frame, release 1', value: `${released.toFixed(1)} ms` },
    { name: 'whole frame', value: `${frame.toFixed(1)} ms` },
    { name: 'release 1 ÷ frame', value: gain.toFixed(2), bar: `≥ ${LEAST_GAIN}`, met: gain >= LEAST_GAIN },
    atMost('frame ÷ gather', frame / gather, MOST_GATHERS),
    { name: 'buffers made in 60 frames', value: String(buffers), bar: '0', met: buffers === 0 },
  ];
}
