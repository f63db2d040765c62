import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { recordingFrom } from '../../src/engine/files/recording.ts';
import { replay } from '../../src/engine/files/replay.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { staticHost } from '../browser/saves-host.ts';
import { ENGINES } from './drivers.ts';

const NAMES = Object.keys(ENGINES);
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const engines = {};
/** The link that each engine made, and the hash that it should lead to. */
const shared = {};
const host = await staticHost();

beforeAll(async () => {
  for (const name of NAMES) engines[name] = await ENGINES[name]();
});
afterAll(async () => {
  await Promise.all(Object.values(engines).map((engine) => engine.close()));
  host.close();
});

function handsOn(name) {
  const evaluate = (work, argument) => engines[name].evaluate(work, argument);
  const poll = (work, argument) => expect.poll(() => evaluate(work, argument), { timeout: 90_000 });
  // An open game draws all the time. A blank page also makes a link that differs only after its `#` load afresh.
  const rest = () => engines[name].goto('about:blank');
  return {
    evaluate,
    poll,
    rest,
    hash: () => poll(() => window.octave?.state().hash),
    async load(address) {
      await rest();
      await engines[name].goto(new URL(address, host.base).href);
      await poll(() => !!window.octave).toBe(true);
    },
    async press(label) {
      const centreOf = (wanted) => {
        const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const found = [...within.querySelectorAll('button')].find(
          (button) => (button.getAttribute('aria-label') ?? button.textContent) === wanted,
        );
        found?.scrollIntoView({ block: 'nearest' });
        const box = found?.getBoundingClientRect();
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
      };
      await poll(centreOf, label).not.toBeNull();
      await engines[name].click(...(await evaluate(centreOf, label)));
    },
  };
}

describe.each(NAMES)('%s', (name) => {
  const { evaluate, poll, rest, hash, load, press } = handsOn(name);
  afterAll(rest);

  test('passes ?test=1', async () => {
    await load('?test=1');
    await poll(() => document.body.dataset.tests).toBeTruthy();
    expect(await evaluate(() => document.body.dataset.tests)).toBe('pass');
  });

  test('opens the first release’s storage: its run, and its shelf by way of IndexedDB', async () => {
    await evaluate((all) => void Object.assign(localStorage, all), fixture('format-1-storage.json'));
    await load('');
    await hash().toBe(fixture('format-1.json').hash);
    await press('Shelf');
    await poll(() => document.querySelector('.shelf input.name')?.value).toBe('An early try');
    await poll(() => Object.keys(localStorage).filter((key) => key.includes('.shelf.'))).toEqual([]);
  });

  test('from a file, a worker paints what the page’s own thread does', async () => {
    await load(`${pathToFileURL('dist/index.html')}#seed=${name}&edition=3`);
    await evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...order) {
        this.addEventListener('message', () => (window.answered = true));
        postMessage.apply(this, order);
      };
      document.querySelector('#tunnel').dispatchEvent(new Event('contextrestored'));
    });
    await poll(() => {
      const canvas = document.querySelector('#tunnel');
      const painted = window.answered && canvas.toDataURL();
      if (painted) window.octave.draw();
      return painted === canvas.toDataURL();
    }).toBe(true);
  });

  test('turns bands in the third edition, and agrees with Node', async () => {
    await load(`#seed=${name}&edition=3`);
    const recording = await evaluate(() => {
      for (let turn = 0; turn < 14; turn++) {
        window.octave.act(['turn', turn % 7, turn % 2 ? 5 : -9]);
        window.octave.step(10);
      }
      return JSON.stringify(window.octave.recording());
    });
    await hash().toBe(stateOf(replay(recordingFrom(JSON.parse(recording)))).hash);
  });

  test('weaves at a click, agrees with Node, resumes after a reload, and makes a link', async () => {
    const world = `#seed=${name}&edition=2`;
    await load(world);
    const [cell, point] = await evaluate(() => {
      // A world may open with too little thread to weave.
      while (window.octave.state().thread < 5) window.octave.step();
      window.octave.step(0);
      window.octave.draw();
      const { cells } = window.octave.state();
      const onBoard = ([x, y]) => document.elementFromPoint(x, y)?.closest('#board');
      const haze = [...cells[6]].flatMap((symbol, column) => (symbol === '.' ? [[6, column]] : []));
      return haze.map((place) => [place, window.octave.pointOf(...place)]).find(([, at]) => onBoard(at));
    });
    await engines[name].click(...point);
    await poll(() => window.octave.recording().actions[0]?.slice(1, 4)).toEqual(['weave', ...cell]);
    const recording = await evaluate(() => {
      for (let turn = 0; turn < 30; turn++) {
        window.octave.act(['shove', turn % 7, turn % 2 ? 0.4 : -1]);
        window.octave.step(3);
      }
      return JSON.stringify(window.octave.recording());
    });
    const inNode = stateOf(replay(recordingFrom(JSON.parse(recording))));
    expect(inNode).toMatchObject({ outcome: 'playing' });

    await load(world);
    await hash().toBe(inNode.hash);
    await press('Menu');
    await press('Share');
    const link = () => [...document.querySelectorAll('.share input')].at(-1)?.value ?? '';
    await poll(link).toContain('#run=');
    shared[name] = { link: await evaluate(link), hash: inNode.hash };
  });
});

test.each(NAMES)('%s plays the other engines’ links to the same hashes', async (name) => {
  const { load, hash, rest } = handsOn(name);
  for (const other of NAMES.filter((each) => each !== name)) {
    await load(shared[other].link);
    await hash().toBe(shared[other].hash);
  }
  await rest();
});
