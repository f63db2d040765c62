import { type Profiler, Session } from 'node:inspector';
import { LAP_CALL } from '../../../components/laps.ts';
import { type SourceLine, sourceLineAt } from '../../../components/mod-scripts.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { functionsOf } from './quirk-code.ts';

/** Some code of a quirk's that never ran, so that the audit could not see what it touches. */
export interface Unreached {
  /** The quirk's function that holds it, such as `onNews.storm`. A helper has none. */
  readonly part?: string;
  /** Only for a mod. */
  readonly file?: string;
  readonly line?: number;
  readonly code: string;
}

/** V8's count of the blocks that run. It counts only in code that is compiled later, so start it before loading mods. */
export class Coverage {
  readonly #session = new Session();
  readonly #taken: Profiler.ScriptCoverage[] = [];
  #scripts: Script[] = [];

  constructor() {
    this.#session.connect();
    this.#post('Profiler.enable');
    this.#post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }

  /** Counts as reached all that has run since the last call of this or `forget`. */
  keep(): void {
    this.#taken.push(...this.#take());
  }

  forget(): void {
    this.#take();
  }

  /** Keeps what has run, and counts no more. */
  stop(): void {
    this.keep();
    this.#post('Profiler.stopPreciseCoverage');
    this.#post('Debugger.enable');
    const urls = new Map(this.#taken.map(({ scriptId, url }) => [scriptId, url]));
    this.#scripts = [...urls].map(([scriptId, url]) => {
      const text = this.#post<{ scriptSource: string }>('Debugger.getScriptSource', {
        scriptId,
      }).scriptSource;
      const counts = this.#taken.filter((each) => each.scriptId === scriptId);
      return { url, text, counts };
    });
    this.#session.disconnect();
  }

  /** After `stop`. All of a mod's script is searched, but only the functions of a quirk that comes with the game. */
  unreachedIn(quirk: Quirk, all: readonly Quirk[]): Unreached[] {
    const functions = functionsOf(quirk);
    if (functions.length === 0) return [];
    const script = this.#scripts.findLast(({ text }) => functions.every(([, code]) => text.includes(code)));
    if (!script) return functions.map(([part, code]) => ({ part, code: excerpt(code) }));
    const { url, text } = script;
    const placeOf = (at: number): SourceLine | undefined =>
      sourceLineAt(url, text.slice(0, at).split('\n').length);
    const isMod = placeOf(text.indexOf(functions[0][1])) !== undefined;
    const holderOf = (at: number, holder: Quirk): string | undefined =>
      functionsOf(holder).find(([, code]) => {
        const start = text.lastIndexOf(code, at);
        return start >= 0 && at < start + code.length;
      })?.[0];

    const spans = isMod ? [[0, text.length]] : functions.map(([, code]) => spanOf(code, text));
    return spans
      .flatMap(([start, end]) => gapsIn(script, start, end))
      .flatMap(({ at, code }) => {
        const part = holderOf(at, quirk);
        const [file, line] = placeOf(at) ?? [];
        // Outside its own functions lie the user's helpers, but also other quirks and the bundler's own code.
        if (!part && (!file || all.some((other) => holderOf(at, other)))) return [];
        return { part, ...(file && { file, line }), code: excerpt(code) };
      });
  }

  #take(): Profiler.ScriptCoverage[] {
    const { result } = this.#post<Profiler.TakePreciseCoverageReturnType>('Profiler.takePreciseCoverage');
    return result.filter(({ url }) => url && !url.startsWith('node:'));
  }

  /** A session on its own thread answers at once. */
  #post<Answer>(method: string, params = {}): Answer {
    let answer: unknown;
    this.#session.post(method, params, (error, result) => (answer = error ?? result));
    if (answer instanceof Error) throw answer;
    return answer as Answer;
  }
}

interface Script {
  readonly url: string;
  readonly text: string;
  readonly counts: readonly Profiler.ScriptCoverage[];
}

function spanOf(code: string, text: string): [start: number, end: number] {
  return [text.indexOf(code), text.indexOf(code) + code.length];
}

/** Code that only leaves a block, and so touches nothing. */
const IDLE = /^(?:[\s{};]|else|return|continue|break)*$/;

/** The stretches of a script that never ran, between two offsets. */
function gapsIn({ text, counts }: Script, start: number, end: number): { at: number; code: string }[] {
  const reached = new Uint8Array(text.length);
  for (const { functions } of counts) {
    // A range comes after those that hold it, and overrides them.
    const ran = new Uint8Array(text.length);
    for (const { startOffset, endOffset, count } of functions.flatMap(({ ranges }) => ranges))
      ran.fill(Math.sign(count), startOffset, endOffset);
    for (let at = start; at < end; at++) reached[at] |= ran[at];
  }
  return [...reached.subarray(start, end).join('').matchAll(/0+/g)].flatMap(({ 0: gap, index }) => {
    const found = text.slice(start + index, start + index + gap.length);
    const code = found.replaceAll(LAP_CALL, '');
    return IDLE.test(code) ? [] : { at: start + index + found.search(/\S/), code };
  });
}

const EXCERPT_LENGTH = 72;

function excerpt(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH - 1)}…` : line;
}
