import { changedRules } from '../../../components/editions.ts';
import { FOUNDING_POOL, spellPlacement } from '../../setup/pool.ts';
import { button, el } from '../dom.ts';
import { download } from '../share/download.ts';
import type { Experiment } from './experiment.ts';

const FILE_NAME = 'rules.json';

/** The changed rules as the file that `--rules` takes, and the command that plays this world with it. */
export function exportPanel(experiment: Experiment): HTMLElement {
  const count = el('span');
  const command = el('code');
  experiment.on('change', ({ setup }) => {
    count.textContent = `${Object.keys(changedRules(setup.rules)).length} changed`;
    command.textContent = commandFor(experiment);
  });
  function save(): void {
    download(FILE_NAME, `${JSON.stringify(changedRules(experiment.setup.rules), null, 2)}\n`);
  }
  return el(
    'section',
    { class: 'export' },
    el('header', {}, count, button('Export rules', save, { class: 'first' })),
    command,
  );
}

function commandFor({ setup: { seed, quirks, pool }, bot }: Experiment): string {
  const plain = /^\w[\w-]*$/.test(seed);
  return [
    'octave-game sim',
    plain ? `--seed ${seed}` : `--seed='${seed.replaceAll("'", "'\\''")}'`,
    `--rules ${FILE_NAME}`,
    quirks
      ? `--quirks ${spellPlacement(quirks)}`
      : pool.join() !== FOUNDING_POOL.join() && `--pool ${pool.join()}`,
    bot && `--bot ${bot}`,
  ]
    .filter(Boolean)
    .join(' ');
}
