import axe from 'axe-core';

/** What axe-core finds serious or worse, as `rule: elements`. */
export async function seriousIn(page) {
  await page.addScriptTag({ content: axe.source });
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}
