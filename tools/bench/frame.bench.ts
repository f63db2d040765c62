import { injectProbe, launchChromium } from '../browser.ts';
import type { FrameCosts } from './frame-probe.ts';
import type { Figure } from './measure.ts';

const MOST_GATHERS = 5;
const LEAST_GAIN = 5;

/** One whole late-game frame at 1920×1080, beside the two things that it could have been. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await injectProbe(page, 'tools/bench/frame-probe.ts');
  const { gather, hotGather, rebuild, frame, medianFrame, buffers } =
    await page.evaluate<FrameCosts>('probe.measureFrame()');
  await browser.close();
  return [
    { name: 'bare gather', value: `${gather.toFixed(1)} ms` },
    { name: 'table rebuilt with log and atan2', value: `${rebuild.toFixed(1)} ms` },
    { name: 'whole frame, best', value: `${frame.toFixed(1)} ms` },
    { name: 'whole frame, median', value: `${medianFrame.toFixed(1)} ms` },
    {
      name: 'frame ÷ gather',
      value: (frame / gather).toFixed(2),
      bar: `≤ ${MOST_GATHERS}`,
      met: frame / gather <= MOST_GATHERS,
    },
    {
      name: 'rebuild ÷ frame',
      value: (rebuild / frame).toFixed(2),
      bar: `≥ ${LEAST_GAIN}`,
      met: rebuild / frame >= LEAST_GAIN,
    },
    { name: 'frame ÷ gather with a hot cache', value: (frame / hotGather).toFixed(2) },
    { name: 'buffers made in 60 frames', value: String(buffers), bar: '0', met: buffers === 0 },
  ];
}
