import { fromUint8Array, toUint8Array } from 'js-base64';
import { BadInput } from '../../../components/bad-input.ts';
import { changedRules } from '../editions/editions.ts';
import { checked, fields } from '../input/checked.ts';
import { parseJson } from '../input/json.ts';
import { TickSchema, type TimedAction, untimed } from '../setup/action.ts';
import { framed } from '../setup/frame.ts';
import { setupOf } from '../setup/setup.ts';
import { FORMAT, inCurrentFormat } from './format.ts';
import { HashSchema, type Recording, runEntries } from './recording.ts';
import type { Transcript } from './replay.ts';

// A run compressed for a link: only its setup, its moves, and its last tick and hash.

/** In characters. Deflate expands at most 1,032 times, so this also holds what a link inflates to under 12 MB. */
export const PACKED_LIMIT = 16_000;

const PackedSchema = framed((frame) => fields({ ...runEntries(frame), tick: TickSchema, hash: HashSchema }));

/** Null if the run is too long for a link. */
export function pack(recording: Recording): Promise<string | null> {
  const { edition, rules, bends, mods, actions, snapshot, hash } = recording;
  return packJson({
    format: FORMAT,
    ...setupOf(recording),
    rules: changedRules(rules, edition),
    bends,
    mods,
    // The wait before each move repeats, and so compresses, where its tick does not.
    actions: actions.map((move, index) => [move[0] - (actions[index - 1]?.[0] ?? 0), ...untimed(move)]),
    tick: snapshot.tick,
    hash,
  });
}

/** Any JSON as text that a link can hold, or null if it is too long for one. */
export async function packJson(value: unknown): Promise<string | null> {
  const text = JSON.stringify(value);
  const bytes = new Uint8Array(await through(new CompressionStream('deflate'), text).arrayBuffer());
  const packed = fromUint8Array(bytes, true);
  return packed.length <= PACKED_LIMIT ? packed : null;
}

export async function unpackJson(packed: string, holds = 'data'): Promise<unknown> {
  if (packed.length > PACKED_LIMIT) throw new BadInput(`link: is longer than ${PACKED_LIMIT} characters`);
  return parseJson(await inflate(packed, holds), 'link');
}

export async function unpack(packed: string): Promise<Transcript> {
  const input = await unpackJson(packed, 'run');
  const run = checked(PackedSchema, inCurrentFormat(input, 'link'), 'link');
  let tick = 0;
  const actions = run.actions.map((move): TimedAction => {
    tick += move[0];
    return [tick, ...untimed(move)];
  });
  const { bends, mods, hash } = run;
  return { setup: setupOf(run), bends, mods, actions, lastTick: run.tick, claims: { hash } };
}

async function inflate(packed: string, holds: string): Promise<string> {
  try {
    // This skips characters outside base64, such as the full stop that a link pasted from a sentence brings along.
    const bytes = Uint8Array.from(toUint8Array(packed));
    return await through(new DecompressionStream('deflate'), bytes).text();
  } catch {
    throw new BadInput(`link: the ${holds} in it is cut off or garbled`);
  }
}

function through(stream: CompressionStream | DecompressionStream, data: BlobPart): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
