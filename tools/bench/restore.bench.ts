// How the time of a restore grows with the backup. Each restore goes into a new browser profile.
import { recordingOf } from '../../src/engine/files/recording.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { launchChromium } from '../browser.ts';
import type { Figure } from './measure.ts';
import { profile, ratio, restore, winTexts } from './shelf.bench.ts';

const [FEW, MANY] = [100, 1000];
const TURNS = 3;

export async function measure(): Promise<Figure[]> {
  const wins = winTexts(MANY);
  const kinds = {
    'ended runs': wins,
    'runs in progress': Array.from({ length: MANY }, (_, index) => {
      const run = beginRun(setupFrom({ seed: `world ${index}`, edition: 2 }));
      return JSON.stringify({ ...recordingOf(run), scored: true, savedAt: index });
    }),
    'unreadable runs': wins.map((text) => JSON.stringify({ ...JSON.parse(text), format: 99 })),
  };
  const browser = await launchChromium();
  const figures: Figure[] = [];
  for (const [kind, texts] of Object.entries(kinds)) {
    const times: number[][] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, count] of [FEW, MANY].entries()) {
        const page = await profile(browser);
        times[index].push(await restore(page, texts.slice(0, count)));
        await page.close();
      }
    }
    figures.push(ratio(`restoring ${FEW} and ${MANY} ${kind}`, times, 15));
  }
  await browser.close();
  return figures;
}
