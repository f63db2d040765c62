import '../../src/modes/modes.ts';
import { expect, it } from 'vitest';
import { EDITIONS } from '../../src/engine/editions/editions.ts';
import { installedQuirks } from '../../src/engine/quirks/installed.ts';
import { SYSTEMS } from '../../systems/order.ts';
import { seriousIn } from '../support/axe.ts';
import { useChromium } from '../support/page.ts';

const open = useChromium();

async function helpAt(address, options = {}) {
  const page = await open(address, options);
  if (!address) await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('button', { name: 'Help', includeHidden: true }).last().dispatchEvent('click');
  await page.locator('dialog.help').waitFor();
  return page;
}

const rowsOf = (page, title) =>
  page
    .locator('.help section', { has: page.getByRole('heading', { name: title }) })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

it('takes every number from the rules and the shape of the world on screen', async () => {
  const counts =
    'holdTicks voiceLength stillTicks dissolutionTicks dissolutionWeave overchargeTicks multiplyTicks snapGlitch arcLength weaveCost catchCost combCost lensCost';
  const amounts = 'blinkShear strainSlip moireSlip shoveSpin wearShear';
  const shares = 'voiceCharge rainCharge torrentCharge arcCharge arcDrain wovenCharge fullCharge resonance';
  const numbered = (names, value) =>
    Object.fromEntries(names.split(' ').map((name, index) => [name, value(index)]));
  const plain = {
    ...numbered(counts, (index) => 20 + index),
    ...numbered(amounts, (index) => (411 + index) / 1000),
    arcYield: 7,
    ringYield: 19,
    jointYield: 18,
    moireMismatch: 4,
  };
  const percents = {
    ...numbered(shares, (index) => 61 + index),
    conductiveFlow: 47,
    strainedFlow: 17,
    strainErodes: 13,
  };
  const rules = {
    ...plain,
    ...Object.fromEntries(Object.entries(percents).map(([name, value]) => [name, value / 100])),
  };
  const page = await helpAt(
    `#seed=help&edition=2&shape=10x48&torsion=2&quirks=none&rules=${encodeURIComponent(JSON.stringify(rules))}`,
  );
  const text = await page
    .locator('.help section', {
      has: page.getByRole('heading', { name: /^(Goal|What you see|Moves|Thread|Links)$/ }),
    })
    .locator('p, td')
    .allTextContents();
  const numbers = new Set(
    text
      .join(' ')
      .match(/\d+(\.\d+)?/g)
      .map(Number),
  );
  // Then the count of bands, the last band, the torsion, and the steps of a shove.
  expect(numbers).toEqual(new Set([...Object.values(plain), ...Object.values(percents), 10, 9, 2, 5]));
});

it('lists this world’s quirks with their bands, and then every other', async () => {
  const page = await helpAt('#seed=help&short&quirks=slick@1,heavy@2,heavy@5');
  const rows = await rowsOf(page, 'Quirks');
  expect(rows.slice(0, 2).map(([, bands]) => bands)).toEqual(['1', '2, 5']);
  expect(rows.map((row) => [row[0], row.at(-1)]).sort()).toEqual(
    installedQuirks()
      .map(({ glyph, name, law }) => [`${glyph} ${name}`, law])
      .sort(),
  );
  expect(await page.locator('.help .order li').allTextContents()).toEqual(SYSTEMS.map(({ name }) => name));
  expect(await page.locator('.aim').textContent()).toContain('short game');
  // Classic has no resonance.
  expect(await page.locator('.help').textContent()).not.toContain('Each other voice');
});

it('gives the latest edition’s rules on the start screen, and a different picture for each thing', async () => {
  const page = await helpAt('');
  expect(await page.locator('.help').textContent()).toContain(
    `no band is turned for ${EDITIONS[3].rules.stillTicks} ticks`,
  );
  const pictures = await page
    .locator('.help canvas')
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect([pictures.length, new Set(pictures).size]).toEqual([16, 16]);
});

it('shows the keys as they are now bound', async () => {
  const before = (page) =>
    page.addInitScript(() => localStorage.setItem('octave.settings', '{"keys":{"lens":"KeyJ"}}'));
  const page = await helpAt('#seed=help', { before });
  expect(await rowsOf(page, 'Keys and gamepad')).toContainEqual([expect.stringContaining('Lens'), 'J', 'Y']);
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

it('is closed by the key that opens it', async () => {
  const page = await open('#lesson=turn');
  for (const count of [1, 0, 1]) {
    await page.keyboard.press('KeyH');
    await expect.poll(() => page.locator('dialog.help').count()).toBe(count);
  }
});
