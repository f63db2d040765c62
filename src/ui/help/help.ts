import './help.css';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import { EDITIONS, LATEST } from '../../engine/editions/editions.ts';
import { openDialog } from '../dialog.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import { gestures, keys } from './controls.ts';
import { goal, type InForce, links, matter, moves, plan, thread, tickOrder } from './laws.ts';
import { specimens } from './pictures.ts';
import { quirks } from './quirks.ts';
import { screen, signs } from './screen.ts';

/** The whole game on one page, in the numbers of the world on screen. */
export function openHelp(page: Page): void {
  const { world, kind } = page.session;
  // A lesson and the start screen stage their weather, and those numbers are true of no real world.
  const staged = kind === 'lesson' || kind === 'backdrop';
  const inForce: InForce = staged ? { rules: EDITIONS[LATEST].rules, shape: STANDARD_SHAPE } : world;
  const picture = specimens();
  const columns = el(
    'div',
    { class: 'columns' },
    matter(inForce, picture),
    moves(inForce),
    thread(inForce),
    links(inForce, picture),
    quirks(world),
    signs(),
    screen(),
    gestures(),
    keys(page.settings.values),
    tickOrder(),
  );
  // It takes the focus, so that the arrow keys scroll it.
  const sheet = el(
    'article',
    { tabindex: 0, autofocus: true, 'aria-label': 'Rules and controls' },
    goal(inForce, plan(inForce)),
    columns,
  );
  openDialog(page, 'Help', 'help', sheet);
}
