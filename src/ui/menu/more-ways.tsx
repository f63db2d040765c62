import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CLASSIC, LATEST } from '../../engine/editions/editions.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { go } from '../browser/address.ts';
import { attempt } from '../browser/messages.ts';
import { modded } from '../browser/mods.ts';
import { pickFiles } from '../import/importer.tsx';
import { Button, GoButton } from '../kit/button.tsx';
import { ChoiceField, isEnter } from '../kit/fields.tsx';
import { dailyDescent, dailyWorld, dealWorld, type WorldKind } from './deal.ts';

/** The Lab needs a desk's width. */
const LAB = { address: '?lab=1', width: 800 };

const shaped = (bands: number, columns: number): WorldKind => ({ shape: { bands, columns, torsion: 3 } });

/** The kinds of single world that the menu deals. */
const KINDS: Record<string, WorldKind> = {
  '4 bands': shaped(4, 24),
  '5 bands': shaped(5, 32),
  '7 bands': shaped(7, 48),
  '9 bands': shaped(9, 48),
  '11 bands': shaped(11, 48),
  'Second edition': { edition: 2 },
  Classic: { edition: CLASSIC },
  'Classic, short': { edition: CLASSIC, voices: false },
};

/** What the list beside the seed box says. It holds for this visit. */
const chosen = signal('7 bands');

/** Opens a world other than `other`. */
export function goToNewWorld(other: Setup, kind = chosen.value): void {
  go({ to: 'world', setup: modded(dealWorld(other, KINDS[kind])) });
}

/** All that is one press further in than the first screen. */
export function MoreWays({ setup, onHelp }: { setup: Setup; onHelp(): void }): VNode {
  const [seed, setSeed] = useState('');

  function goToSeed(): void {
    const { voices = true, edition = LATEST, shape } = KINDS[chosen.value];
    if (seed.trim() === '') goToNewWorld(setup);
    else
      attempt(() =>
        go({ to: 'world', setup: modded(setupFrom({ seed, edition, shape, rules: { voices } }, 'typed')) }),
      );
  }

  // There is no form, because a sandboxed frame may forbid submitting one.
  function onKeyDown(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    goToSeed();
  }

  return (
    <div class="beside">
      <h3>Play</h3>
      <div class="lesser">
        <Button icon="daily" onClick={() => go({ to: 'world', setup: dailyDescent() })}>
          Daily Descent
        </Button>
        <Button icon="daily" onClick={() => go({ to: 'world', setup: dailyWorld() })}>
          Daily world
        </Button>
        <Button icon="world" onClick={() => goToNewWorld(setup)}>
          New world
        </Button>
        <Button icon="tunnel" onClick={() => goToNewWorld(setup, 'Classic')}>
          Classic
        </Button>
        <GoButton icon="garden" route={{ to: 'garden' }}>
          Garden
        </GoButton>
      </div>
      <div class="row seed">
        <ChoiceField
          label="Shape"
          value={chosen.value}
          choices={Object.keys(KINDS)}
          set={(kind) => (chosen.value = kind)}
        />
        <input
          type="text"
          aria-label="Seed"
          placeholder="Any seed"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button onClick={goToSeed}>Go</Button>
      </div>
      <h3>Make, and look up</h3>
      <div class="lesser">
        <GoButton icon="edit" route={{ to: 'editor' }}>
          Editor
        </GoButton>
        {innerWidth >= LAB.width && (
          <Button icon="numbers" onClick={() => location.assign(LAB.address)}>
            Lab
          </Button>
        )}
        <Button icon="upload" onClick={pickFiles}>
          Import
        </Button>
        <Button icon="help" onClick={onHelp}>
          Help
        </Button>
      </div>
    </div>
  );
}
