import type { ComponentChildren, VNode } from 'preact';
import { useOnce } from './hooks.ts';

interface TableProps {
  heads?: readonly string[];
  /** The first item of each row heads it. */
  rows: readonly (readonly ComponentChildren[])[];
}

export function Table({ heads, rows }: TableProps): VNode {
  return (
    <table>
      {heads && (
        <thead>
          <tr>
            {heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([head, ...rest]) => (
          <tr>
            <th scope="row">{head}</th>
            {rest.map((item) => (
              <td>{item}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Figures({
  of,
  class: name,
}: {
  of: readonly (readonly [string, ComponentChildren])[];
  class?: string;
}): VNode {
  return (
    <dl class={name}>
      {of.map(([term, value]) => (
        <div>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A still picture. It is painted once, so give it a `key` if it can change. */
export function Picture({ paint, label }: { paint(): ImageData; label?: string }): VNode {
  const show = useOnce(() => (canvas: HTMLCanvasElement | null): void => {
    if (!canvas) return;
    const image = paint();
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  });
  return <canvas ref={show} role="img" aria-label={label} aria-hidden={!label} />;
}
