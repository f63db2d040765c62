import type { Page } from '../page.ts';

/** Says something, or null to leave it to whoever spoke before. */
export type Speaker = () => string | null;

/** One line of the screen that several features may want. The latest to ask has the first word. */
export class SharedLine {
  readonly #speakers = new WeakMap<Page, Speaker[]>();

  /** Returns the function that takes the speaker away again. */
  add(page: Page, speaker: Speaker): () => void {
    const list = (): Speaker[] => this.#speakers.get(page) ?? [];
    const set = (speakers: Speaker[]): void => {
      this.#speakers.set(page, speakers);
      page.input.set({});
    };
    set([speaker, ...list()]);
    return () => set(list().filter((each) => each !== speaker));
  }

  text(page: Page): string | null {
    for (const speaker of this.#speakers.get(page) ?? []) {
      const text = speaker();
      if (text !== null) return text;
    }
    return null;
  }
}
