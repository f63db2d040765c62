import type { Quirk } from '../../../components/quirk.ts';
import { functionsOf } from './quirk-code.ts';

// Sources of randomness and time outside the world. A rule that uses one cannot be replayed.

const SOURCES: readonly (readonly [holder: object, key: string, name: string])[] = [
  [Math, 'random', 'Math.random'],
  [crypto, 'getRandomValues', 'crypto'],
  [crypto, 'randomUUID', 'crypto'],
  [Date, 'now', 'the clock'],
  [globalThis, 'Date', 'the clock'],
  [performance, 'now', 'the clock'],
  [process.hrtime, 'bigint', 'the clock'],
  [process, 'hrtime', 'the clock'],
  [process, 'uptime', 'the clock'],
];

/** Does `work`, and tells `note` of each use. */
export function spyOnOutside<T>(note: (name: string) => void, work: () => T): T {
  const undo = SOURCES.map(([holder, key, name]) => {
    const real = Reflect.get(holder, key);
    const spy = new Proxy(real, {
      apply(target, self, args) {
        note(name);
        return Reflect.apply(target, self, args);
      },
      construct(target, args) {
        // Given a time, a Date is only arithmetic.
        if (args.length === 0) note(name);
        return Reflect.construct(target, args);
      },
    });
    Reflect.set(holder, key, spy);
    return () => Reflect.set(holder, key, real);
  });
  try {
    return work();
  } finally {
    for (const restore of undo) restore();
  }
}

const SPELLINGS = [
  [/\bMath\.random\b/, 'Math.random'],
  [/\b(Date|performance)\.now\b|\bnew Date\b(?!\([^)])/, 'the clock'],
] as const;

/** Searches the source text of a quirk's functions, since the audit's games may not reach the branch that uses one. */
export function outsideNamedBy(quirk: Quirk): string[] {
  const code = [...Object.values(quirk.bends ?? {}), ...functionsOf(quirk).map(([, text]) => text)]
    .join('\n')
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  return SPELLINGS.filter(([spelling]) => spelling.test(code)).map(([, name]) => name);
}
