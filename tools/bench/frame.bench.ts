import { injectProbe, launchChromium } from '../browser.ts';
import type { FrameCosts } from './frame-probe.ts';
import { atMost, type Figure } from './measure.ts';

const MOST_GATHERS = 3;

/** One whole late-game frame at 1920×1080, beside the least that a frame could do. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });

  await injectProbe(page, 'tools/bench/frame-probe.ts');
  const { gather, frame, buffers } = await page.evaluate<FrameCosts>('probe.measureFrame()');
  await browser.close();

  return [
    { name: 'bare gather', value: `${gather.toFixed(1)} ms` },
    { name: 'whole frame', value: `${frame.toFixed(1)} ms` },
    atMost('frame ÷ gather', frame / gather, MOST_GATHERS),
    { name: 'buffers made in 60 frames', value: String(buffers), bar: '0', met: buffers === 0 },
  ];
}
