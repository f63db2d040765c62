import './help.css';
import { STANDARD_RULES } from '../../../components/ruleset.ts';
import { openDialog } from '../dialog.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import { gestures, keys } from './controls.ts';
import { goal, instrument, matter, plan, quirks, strain, thread, tickOrder } from './laws.ts';
import { specimens } from './pictures.ts';

/** The whole game on one page, in the numbers of the world on screen. */
export function openHelp(page: Page): void {
  const { world, kind } = page.session;
  // A lesson stages its weather, and those numbers are true of no real world.
  const rules = kind === 'lesson' ? STANDARD_RULES : world.rules;
  const picture = specimens();
  const columns = el(
    'div',
    { class: 'columns' },
    matter(rules, picture),
    quirks(world),
    tickOrder(),
    thread(rules),
    strain(rules, picture),
    plan(),
    instrument(rules),
    gestures(),
    keys(page.settings.values),
  );
  // It takes the focus, so that the arrow keys scroll it.
  const sheet = el(
    'article',
    { tabindex: 0, autofocus: true, 'aria-label': 'Rules and controls' },
    goal(rules),
    columns,
  );
  openDialog(page, 'Help', 'help', sheet);
}
