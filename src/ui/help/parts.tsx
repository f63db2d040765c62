import type { ComponentChildren, VNode } from 'preact';

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** A paragraph that starts with its subject, and may have a picture beside it. */
export function law(subject: string, text: string, picture?: VNode): VNode {
  const words = (
    <p>
      <b>{subject}</b> {text}
    </p>
  );
  return picture ? (
    <div class="pictured">
      {picture}
      {words}
    </div>
  ) : (
    words
  );
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}

/** A further sentence, if it holds. */
export function when(holds: boolean, text: string): string {
  return holds ? ` ${text}` : '';
}
