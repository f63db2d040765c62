import { bandOf, NOWHERE, placeOf } from '../../../components/geometry.ts';
import type { Change } from '../../study/audit/changes.ts';
import { isAtBand, isAtCell, spellValue, writesIn } from '../../study/audit/explain.ts';
import { button, el, setText, svg, table } from '../dom.ts';
import { guideWith } from '../hud/goal.ts';
import { polygon } from '../hud/paths.ts';
import type { Page } from '../page.ts';
import type { Probe } from './probe.ts';
import { section } from './section.ts';

/** The steps of the latest tick, and what each did to the chosen cell and its band. */
export function inspectorPanel(page: Page, probe: Probe): HTMLElement {
  const [title, steps, writes] = [
    el('p'),
    el('div', { class: 'chips tick-steps' }),
    el('div', { class: 'writes' }),
  ];
  const inspects = el('input', { type: 'checkbox', checked: true, onchange: () => page.input.cancel() });

  function showSteps(): void {
    const { deeds, upTo } = probe;
    // The buttons stay while their names do, so that one can be pressed as the clock runs.
    for (const extra of [...steps.children].slice(deeds.length)) extra.remove();
    deeds.forEach(({ name, changes }, index) => {
      const chip = steps.children[index] ?? steps.appendChild(button('', () => probe.scrubTo(index + 1)));
      setText(chip, name);
      chip.setAttribute('title', `${changes.length} changes in all`);
      chip.ariaPressed = String(index + 1 === upTo);
      chip.classList.toggle('to-come', upTo !== null && index >= upTo);
    });
  }

  function showWrites(): void {
    const { world, cell, deeds, upTo } = probe;
    const moment = `Tick ${page.session.world.Tunnel.tick}${upTo === null ? '' : `, after ${deeds[upTo - 1].name}`}`;
    if (cell === NOWHERE) {
      setText(title, `${moment}. Click a cell to see what changed it.`);
      writes.replaceChildren();
      return;
    }
    const band = bandOf(world, cell);
    const wanted = (change: Change): boolean => isAtCell(change, cell) || isAtBand(change, band);
    const rows = writesIn(world, deeds.slice(0, upTo ?? undefined), wanted).map(
      ({ system, field, before, after }) => [
        system,
        field,
        spellValue(field, before),
        spellValue(field, after),
      ],
    );
    setText(
      title,
      `${moment}: cell ${placeOf(world, cell)} and its band${rows.length > 0 ? '' : ' are unchanged'}`,
    );
    writes.replaceChildren(rows.length > 0 ? table(['system', 'field', 'before', 'after'], rows) : '');
  }

  onceAFrame(page, probe, () => {
    showSteps();
    showWrites();
  });
  mountPicking(page, probe, inspects);
  guideWith(page, () =>
    inspects.checked ? 'Click a cell to inspect it, or untick “by click” to play' : null,
  );
  return section(
    'Inspect',
    'inspector',
    el(
      'div',
      { class: 'row' },
      el('label', {}, inspects, 'by click'),
      button('Step system', () => probe.step()),
    ),
    steps,
    title,
    writes,
  );
}

/** A skip plays hundreds of ticks, and only the last is worth a look. */
export function onceAFrame(page: Page, probe: Probe, show: () => void): void {
  let stale = true;
  probe.on('change', () => (stale = true));
  page.on('frame', () => {
    if (stale) show();
    stale = false;
  });
}

/** While `inspects` is ticked, a click on the board asks about a cell and makes no move. */
function mountPicking(page: Page, probe: Probe, inspects: HTMLInputElement): void {
  const { session, stage } = page;
  const mark = svg('path', { class: 'probed' });
  page.marks.append(mark);
  page.on('frame', () =>
    mark.setAttribute('d', probe.cell === NOWHERE ? '' : polygon(stage.outlineOf(probe.cell))),
  );
  probe.on('scrub', () => stage.show(probe.world));

  function pick(event: PointerEvent): void {
    if (!inspects.checked || !page.board.contains(event.target as Node)) return;
    if (event.type === 'pointerdown' && event.button !== 0) return;
    // With a button held, the hands are shoving.
    if (event.type === 'pointermove' && event.buttons > 0) return;
    event.stopPropagation();
    if (event.type === 'pointermove') return;
    page.input.set({ cursor: NOWHERE });
    session.setClock('paused');
    probe.select(stage.cellAt(event.clientX, event.clientY));
  }
  addEventListener('pointerdown', pick, true);
  addEventListener('pointermove', pick, true);
}
