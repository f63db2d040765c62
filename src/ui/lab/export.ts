import { recordingOf } from '../../engine/files/recording.ts';
import { modFiles } from '../../engine/quirks/mods.ts';
import type { Run } from '../../engine/run/run.ts';
import { rulesFileOf } from '../../engine/setup/rules-file.ts';
import { shellWord } from '../../study/shell-word.ts';
import { button, el, setText } from '../dom.ts';
import { addressOf } from '../link.ts';
import type { Page } from '../page.ts';
import { download } from '../share/download.ts';
import type { Experiment } from './experiment.ts';
import { section } from './section.ts';

const [RULES_FILE, RUN_FILE] = ['rules.json', 'run.json'];

/** The world as a file or a link, and the run with its moves. Import takes either file, and so does the command shown. */
export function exportPanel(page: Page, experiment: Experiment): HTMLElement {
  const { session } = page;
  const command = el('code');
  const link = el('a', { target: '_blank' }, 'Play it');
  experiment.on('change', ({ setup }) => (link.href = addressOf({ to: 'world', setup })));
  page.on('refresh', () => setText(command, commandFor(experiment, session.run)));

  const saveRules = (): void =>
    download(RULES_FILE, `${JSON.stringify(rulesFileOf(experiment.setup), null, 2)}\n`);
  const saveRun = (): void => download(RUN_FILE, `${JSON.stringify(recordingOf(session.run))}\n`);
  const buttons = el(
    'div',
    { class: 'row' },
    link,
    button('Export run', saveRun),
    button('Export rules', saveRules, { class: 'first' }),
  );
  return section('Keep', 'export', buttons, command);
}

/** The command that comes to the world on screen. Only the run holds moves made by hand. */
function commandFor({ bot, botMoves }: Experiment, { log, world }: Run): string {
  const { tick } = world.Tunnel;
  const words =
    log.length > botMoves
      ? ['replay', RUN_FILE]
      : ['sim', '--rules', RULES_FILE, ...(bot ? ['--bot', bot] : []), '--ticks', tick];
  return ['octave-game', ...words, ...modFiles().flatMap((file) => ['--mod', shellWord(file)])].join(' ');
}
