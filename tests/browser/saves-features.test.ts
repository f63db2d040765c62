import { test } from 'vitest';
import { useChromium } from '../support/page.ts';
import { expectPlayWithout, FEATURES } from './saves-features.ts';

const open = useChromium();
const NAMES = Object.keys(FEATURES);

/** With EACH=1, one feature at a time, which says which is at fault. */
const CASES = process.env.EACH ? NAMES.map((name) => [name, [name]]) : [['every optional feature', NAMES]];

test.each(CASES)('with %s missing, the game plays', (_, names) => expectPlayWithout(open, names, false));
test.each(CASES)('with %s throwing, the game plays', (_, names) => expectPlayWithout(open, names, true));
