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

// A run squeezed into a link: only its setup, its moves, and where they should lead.

/** In characters. Deflate expands at most 1,032 times, so this also holds what a link inflates to under 12 MB. */
export const PACKED_LIMIT = 16_000;

const PackedSchema = framed((frame) => fields({ ...runEntries(frame), tick: TickSchema, hash: HashSchema }));

/** Null if the run is too long for a link. */
export function pack(recording: Recording): Promise<string | null> {
  const { edition, rules, bends, actions, snapshot, hash } = recording;
  return packJson({
    format: FORMAT,
    ...setupOf(recording),
    rules: changedRules(rules, edition),
    bends,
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
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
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
  return { setup: setupOf(run), bends: run.bends, actions, lastTick: run.tick, claims: { hash: run.hash } };
}

async function inflate(packed: string, holds: string): Promise<string> {
  try {
    // A link pasted from a sentence often brings its full stop or bracket along.
    const base64 = packed
      .replace(/[.,)>]+$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await through(new DecompressionStream('deflate'), bytes).text();
  } catch {
    throw new BadInput(`link: the ${holds} in it is cut off or garbled`);
  }
}

function through(stream: CompressionStream | DecompressionStream, data: BlobPart): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
