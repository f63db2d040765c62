import { expect, it } from 'vitest';
import { STANDARD_RULES } from '../../components/ruleset.ts';
import { installedQuirks } from '../../src/quirks/installed.ts';
import { SYSTEMS } from '../../systems/order.ts';
import { seriousIn } from '../support/axe.ts';
import { useChromium } from '../support/page.ts';

const open = useChromium();

async function helpAt(address, options = {}) {
  const page = await open(address, options);
  await page.getByRole('button', { name: 'Help' }).click();
  await page.locator('dialog.help').waitFor();
  return page;
}

const rowsOf = (page, title) =>
  page
    .locator('.help section', { has: page.getByRole('heading', { name: title }) })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

it('takes every number from the rules of the world on screen', async () => {
  const counts = [
    'holdTicks',
    'voiceLength',
    'stillTicks',
    'dissolutionTicks',
    'dissolutionWeave',
    'overchargeTicks',
    'multiplyTicks',
    'snapGlitch',
    'arcLength',
    'weaveCost',
    'catchCost',
    'combCost',
    'lensCost',
  ];
  const amounts = [
    'voiceCharge',
    'stillShear',
    'rainCharge',
    'torrentCharge',
    'blinkShear',
    'strainSlip',
    'moireSlip',
    'strainErodes',
    'arcCharge',
    'arcDrain',
    'wovenCharge',
    'shoveSpin',
    'wearShear',
  ];
  const plain = {
    ...Object.fromEntries(counts.map((name, index) => [name, 31 + index])),
    ...Object.fromEntries(amounts.map((name, index) => [name, (411 + index) / 1000])),
    arcYield: 9,
    ringYield: 19,
    jointYield: 18,
    moireMismatch: 4,
  };
  const rules = { ...plain, conductiveFlow: 0.47, strainedFlow: 0.17 };
  const page = await helpAt(`#seed=help&quirks=none&rules=${encodeURIComponent(JSON.stringify(rules))}`);
  const text = await page.locator('.help :is(p, td):not(.keys *)').allTextContents();
  const numbers = new Set(
    text
      .join(' ')
      .match(/\d+(\.\d+)?/g)
      .map(Number),
  );
  // No ruleset changes these: no mismatch, one comb, the torsion, the last band and the count of bands.
  expect(numbers).toEqual(new Set([...Object.values(plain), 47, 17, 0, 1, 3, 6, 7]));
});

it('lists this world’s quirks with their bands, and then every other', async () => {
  const page = await helpAt('#seed=help&short&quirks=slick@1,heavy@2,heavy@5');
  const rows = await rowsOf(page, 'Quirks');
  expect(rows.slice(0, 3).map(([, bands]) => bands)).toEqual(['1', '2, 5', '–']);
  expect(rows.map(([name, , law]) => [name, law]).sort()).toEqual(
    installedQuirks()
      .map(({ glyph, name, law }) => [`${glyph} ${name}`, law])
      .sort(),
  );
  expect(await page.locator('.help li').allTextContents()).toEqual(SYSTEMS.map(({ name }) => name));
  expect(await page.locator('.aim').textContent()).toContain('short game');
});

it('gives the standard rules during a lesson, and not its staged weather', async () => {
  const page = await helpAt('#lesson=eye');
  const text = await page.locator('.help').textContent();
  expect(text).toContain(`stirs for ${STANDARD_RULES.stillTicks} ticks`);
  expect(text).toContain(`every ${STANDARD_RULES.multiplyTicks} still ticks`);
});

it('shows the keys as they are now bound', async () => {
  const before = (page) =>
    page.addInitScript(() => localStorage.setItem('octave.settings', '{"keys":{"lens":"KeyJ"}}'));
  const page = await helpAt('#seed=help', { before });
  expect(await rowsOf(page, 'Keys and gamepad')).toContainEqual([expect.stringContaining('Lens'), 'J', 'Y']);
});

it('has a different picture for each thing', async () => {
  const page = await helpAt('#seed=help');
  const pictures = await page
    .locator('.help canvas')
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(1 + 10 + 8);
});

it.each([
  [1280, 720],
  [320, 640],
])(
  'at %i×%i it fits, starts at the goal, scrolls by keyboard and satisfies axe-core',
  async (width, height) => {
    const page = await helpAt('#seed=help', { viewport: { width, height } });
    const scroll = () =>
      page.locator('dialog.help').evaluate((help) => [help.scrollTop, help.scrollWidth - help.clientWidth]);
    expect(await scroll()).toEqual([0, 0]);
    expect(await seriousIn(page)).toEqual([]);
    await page.keyboard.press('PageDown');
    await expect.poll(async () => (await scroll())[0]).toBeGreaterThan(100);
  },
);
