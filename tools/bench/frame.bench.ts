import { injectProbe, launchChromium } from '../browser.ts';
import type { FrameCosts } from './frame-probe.ts';
import { atMost, type Figure } from './measure.ts';

const MOST_GATHERS = 3;

/** One whole late-game frame at 1920×1080, beside the least that a frame could do. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const figures: Figure[] = [];
  for (const edition of [3, 2]) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await injectProbe(page, 'tools/bench/frame-probe.ts');
    const { gather, frame, main, shows } = await page.evaluate<FrameCosts>(`probe.measureFrame(${edition})`);
    await page.close();
    figures.push(
      { name: `edition ${edition}`, value: shows },
      {
        name: '  gather, frame, main thread',
        value: `${[gather, frame, main].map((ms) => ms.toFixed(1)).join(', ')} ms`,
      },
      atMost('  frame ÷ gather', frame / gather, MOST_GATHERS),
      atMost('  main thread ÷ gather', main / gather, 1),
    );
  }
  await browser.close();
  return figures;
}
