// npm run bench [-- NAME …]
import '../../src/modes/modes.ts';
import { table } from '../../src/cli/shared/print.ts';
import type { Figure } from './measure.ts';

// Each file named NAME.bench.ts is a suite.
const suites = import.meta.glob<{ measure(): Promise<Figure[]> }>('./*.bench.ts', { eager: true });
const asked = process.argv.slice(2);

for (const [path, { measure }] of Object.entries(suites)) {
  const name = path.slice('./'.length, -'.bench.ts'.length);
  if (asked.length > 0 && !asked.includes(name)) continue;
  const figures = await measure();
  const rows = figures.map(({ name, value, bar, met }) => [
    name,
    value,
    bar ?? '',
    met === false ? 'MISSED' : '',
  ]);
  console.log(`${table([[name, 'measured', 'bar', ''], ...rows])}\n`);
  if (figures.some(({ met }) => met === false)) process.exitCode = 1;
}
