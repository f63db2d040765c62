import type { VNode } from 'preact';
import { recordingOf } from '../../../engine/files/recording.ts';
import { modFiles } from '../../../engine/quirks/mods.ts';
import type { Run } from '../../../engine/run/run.ts';
import { rulesFileOf } from '../../../engine/setup/rules-file.ts';
import { shellWord } from '../../../study/shell-word.ts';
import { download } from '../../browser/download.ts';
import { addressOf } from '../../browser/link.ts';
import { Button } from '../../kit/button.tsx';
import type { Experiment } from './experiment.ts';
import { Panel } from './parts.tsx';

const [RULES_FILE, RUN_FILE] = ['rules.json', 'run.json'];

/** The world as a file or a link, and the run with its moves. Import takes either file, and so does the command shown. */
export function KeepPanel({ experiment }: { experiment: Experiment }): VNode {
  const { run } = experiment.session;
  const buttons = (
    <div class="row">
      <a target="_blank" href={addressOf({ to: 'world', setup: run.setup })} rel="noopener">
        Play it
      </a>
      <Button onClick={() => download(RUN_FILE, `${JSON.stringify(recordingOf(run))}\n`)}>Export run</Button>
      <Button
        first
        onClick={() => download(RULES_FILE, `${JSON.stringify(rulesFileOf(run.setup), null, 2)}\n`)}
      >
        Export rules
      </Button>
    </div>
  );
  return (
    <Panel title="Keep" class="export" beside={buttons}>
      <code>{commandFor(experiment, run)}</code>
    </Panel>
  );
}

/** The command that comes to the world on screen. Only the run holds moves made by hand. */
function commandFor({ bot, botMoves }: Experiment, { log, world }: Run): string {
  const { tick } = world.Tunnel;
  const words =
    log.length > botMoves
      ? ['replay', RUN_FILE]
      : ['sim', '--rules', RULES_FILE, ...(bot.value ? ['--bot', bot.value] : []), '--ticks', tick];
  return ['octave-game', ...words, ...modFiles().flatMap((file) => ['--mod', shellWord(file)])].join(' ');
}
