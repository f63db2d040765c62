import axe from 'axe-core';

/** All that axe-core finds in the page, or `within` a selector. */
export async function violationsIn(page, within = undefined) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ content: axe.source });
  const { violations } = await page.evaluate((selector) => window.axe.run(selector ?? document), within);
  return violations.map(({ id, impact, nodes }) => ({ impact, text: `${id}: ${nodes[0].html}` }));
}

/** What it finds serious or worse, as `rule: element`. */
export async function seriousIn(page, within = undefined) {
  const violations = await violationsIn(page, within);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ text }) => text);
}
