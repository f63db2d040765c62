import type { VNode } from 'preact';
import { bandsWith, quirksOf } from '../../../components/band-quirks.ts';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { bands, type World } from '../../../components/world.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { EDITIONS, type Edition } from '../../engine/editions/editions.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import type { Run } from '../../engine/run/run.ts';
import { lawOf } from '../../players/insight/quirk-law.ts';
import { controlOf } from '../input/keys.ts';
import { Dialog, useClose } from '../kit/dialog.tsx';
import { Table } from '../kit/parts.tsx';
import { HelixGoal, PuzzleGoal } from './goal.tsx';
import { LawSections } from './laws.tsx';
import { MarksSection } from './marks.tsx';
import { Section } from './parts.tsx';
import { ScreenSections } from './screen.tsx';
import { TurningSections } from './turning.tsx';
import './help.css';

/** The whole game on one page, in the numbers of the run. A `staged` one has weather that is true of no real world, so it gives an edition's. */
export function Help({ run: { setup, world }, staged }: { run: Run; staged?: Edition }): VNode {
  const { rules, shape } = staged ? { rules: EDITIONS[staged].rules, shape: STANDARD_SHAPE } : world;
  const puzzle = staged ? undefined : setup.board?.puzzle;
  const close = useClose();
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || controlOf(event) !== 'help') return;
    event.preventDefault();
    if (!event.repeat) close();
  }
  return (
    <Dialog title="Help" class="help" onKeyDown={onKeyDown}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus, so that the arrow keys scroll it */}
      <article tabIndex={0} autofocus aria-label="Rules and controls">
        {puzzle ? (
          <PuzzleGoal puzzle={puzzle} rules={rules} shape={shape} />
        ) : (
          <HelixGoal rules={rules} shape={shape} />
        )}
        <div class="columns">
          {rules.turns ? (
            <TurningSections rules={rules} shape={shape} />
          ) : (
            <LawSections rules={rules} shape={shape} />
          )}
          {rules.turns && <MarksSection />}
          <Quirks world={world} />
          <ScreenSections rules={rules} puzzle={puzzle !== undefined} />
          <Section title="Each tick">
            <p>The rules take effect in this order.</p>
            <ol class="order">
              {SYSTEMS.map(({ name }) => (
                <li>{name}</li>
              ))}
            </ol>
          </Section>
        </div>
      </article>
    </Dialog>
  );
}

/** This world's quirks with their bands. Every other that is installed is folded away. */
function Quirks({ world }: { world: World }): VNode {
  const here = [...new Set(bands(world).flatMap((band) => quirksOf(world, band)))];
  const others = installedQuirks().filter((quirk) => !here.includes(quirk));
  const nameOf = ({ glyph, name }: Quirk): string => `${glyph} ${name}`;
  const rows = here.map((quirk) => [nameOf(quirk), bandsWith(world, quirk).join(', '), lawOf(world, quirk)]);
  return (
    <Section title="Quirks">
      <p>A quirk bends the rules in one band. Its sign stands beside the band’s number.</p>
      {here.length === 0 ? (
        <p>This tunnel has none.</p>
      ) : (
        <Table heads={['Quirk', 'Band', 'Law']} rows={rows} />
      )}
      <details>
        <summary>The other quirks</summary>
        <Table rows={others.map((quirk) => [nameOf(quirk), lawOf(world, quirk)])} />
      </details>
    </Section>
  );
}
