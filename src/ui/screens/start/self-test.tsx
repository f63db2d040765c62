import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ALIGNMENTS, bandOf, cellAt, columnOf } from '../../../../components/geometry.ts';
import { momentum } from '../../../../components/momentum.ts';
import { winterCells } from '../../../../components/ruin.ts';
import type { Ruleset } from '../../../../components/ruleset.ts';
import { inward } from '../../../../components/topology.ts';
import { loopCloses } from '../../../../systems/render/self-check.ts';
import { recordingFrom, recordingOf } from '../../../engine/files/recording.ts';
import { replay } from '../../../engine/files/replay.ts';
import { advance, beginRun, play, type Run } from '../../../engine/run/run.ts';
import { setupFrom } from '../../../engine/setup/setup.ts';
import { hashOf } from '../../../engine/snapshot/snapshot.ts';
import { Dialog } from '../../kit/dialog.tsx';

type Check = () => [passed: boolean, finding: string];

const CHECKS: Record<string, Check> = {
  'Loop closure': () => [loopCloses(), 'seven bands of zoom, compared pixel for pixel'],
  Torsion: torsion,
  Momentum: conservation,
  Determinism: determinism,
  Equilibrium: equilibrium,
};

/** `?test=1`: five checks that this browser runs the game as every other does. */
export function SelfTest(): VNode {
  const [results, setResults] = useState<ReturnType<Check>[]>([]);
  const names = Object.keys(CHECKS);
  // One check a turn, so that each shows as it ends.
  useEffect(() => {
    const next = CHECKS[names[results.length]];
    if (next) setResults([...results, outcomeOf(next)]);
    else document.body.dataset.tests = results.every(([passed]) => passed) ? 'pass' : 'fail';
  });
  return (
    <Dialog title="Tests" class="tests">
      <ol>
        {results.map(([passed, finding], index) => (
          <li data-passed={passed}>
            <b>{passed ? 'pass' : 'FAIL'}</b> {names[index]}: {finding}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function outcomeOf(check: Check): ReturnType<Check> {
  try {
    return check();
  } catch (error) {
    return [false, String(error)];
  }
}

function begin(seed: string, rules: Partial<Ruleset> = {}): Run {
  return beginRun(setupFrom({ seed, edition: 1, rules }));
}

function torsion(): ReturnType<Check> {
  const { world } = begin('torsion');
  const { bands, torsion, seamShift } = world.shape;
  let [cell, alignment] = [cellAt(world, 0, 0), 0];
  for (let step = 0; step < bands; step++) {
    alignment = (alignment + world.Band.offset[bandOf(world, cell)]) % ALIGNMENTS;
    cell = inward(world, cell);
  }
  return [
    alignment === torsion && cell === cellAt(world, 0, seamShift),
    `one lap adds ${alignment} alignments and ${columnOf(world, cell)} columns`,
  ];
}

function conservation(): ReturnType<Check> {
  const run = begin('momentum', { vortexSpin: 0, dissolutionWeave: 0 });
  const before = momentum(run.world);
  advance(run, 1000);
  const drift = Math.abs(momentum(run.world) - before);
  return [drift < 1e-9, `drifts by ${drift.toExponential(1)} in ${run.world.Tunnel.tick} ticks`];
}

function determinism(): ReturnType<Check> {
  const run = begin('determinism', { openingThread: 200 });
  const { bands } = run.world.shape;
  for (let move = 0; move < 100; move++) {
    play(run, move % 25 === 0 ? ['shove', move % bands, 1] : ['weave', move % bands, move >> 2, move % 3]);
    advance(run, 3);
  }
  const again = replay(recordingFrom(JSON.parse(JSON.stringify(recordingOf(run)))));
  return [
    hashOf(again.world) === hashOf(run.world),
    `${run.log.length} moves replay to ${hashOf(again.world)}`,
  ];
}

function equilibrium(): ReturnType<Check> {
  const seeds = ['1', '2', '3', '4', '5'];
  const alive = seeds.filter((seed) => {
    const run = begin(seed);
    advance(run, 1000);
    const { maxFrozen, vortexBirths, watchers, rain } = run.tally;
    return (
      run.world.Tunnel.outcome === 'playing' &&
      maxFrozen < winterCells(run.world) &&
      vortexBirths * watchers * rain > 0
    );
  });
  // The rules promise 95 worlds in 100, so one of five may fail.
  return [
    alive.length >= seeds.length - 1,
    `${alive.length} of ${seeds.length} worlds live for 1000 ticks unattended`,
  ];
}
