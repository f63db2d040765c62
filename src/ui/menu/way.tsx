import type { VNode } from 'preact';
import { Button, type ButtonProps } from '../kit/button.tsx';

type WayProps = ButtonProps & { lit: string; label: string; about?: string; note?: string; done?: boolean };

/** Its note is a description, so that the button's name stays the same from day to day. */
export function Way({ lit, label, about, note, done, icon, ...rest }: WayProps): VNode {
  return (
    <Button
      icon={done ? 'check' : icon}
      first={lit === label}
      autofocus={lit === label}
      data-done={done || undefined}
      aria-description={[note, about].filter(Boolean).join('. ')}
      {...rest}
    >
      <span>{label}</span> <small aria-hidden="true">{note}</small>
      {about && (
        <small class="about" aria-hidden="true">
          {about}
        </small>
      )}
    </Button>
  );
}
