import type { ComponentProps, VNode } from 'preact';
import { go } from '../browser/address.ts';
import type { Route } from '../browser/link.ts';
import { changeSettings, settings } from '../browser/settings.ts';
import { Icon, type IconName } from './icon.tsx';

export type ButtonProps = Omit<ComponentProps<'button'>, 'class'> & {
  class?: string;
  icon?: IconName;
  /** It is the one most worth pressing. */
  first?: boolean;
};

export function Button({ icon, first, class: name = '', children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`${name}${first ? ' first' : ''}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A round button that shows only an icon. `label` is its name and its tooltip. */
export function IconButton({ label, class: name = '', ...rest }: ButtonProps & { label: string }): VNode {
  return <Button class={`round ${name}`} aria-label={label} title={label} {...rest} />;
}

/** A button that leads to another screen. */
export function GoButton({ route, ...rest }: ButtonProps & { route: Route }): VNode {
  return <Button onClick={() => go(route)} {...rest} />;
}

const SWITCHES = {
  calm: { label: 'Calm', on: 'calm', off: 'calm' },
  sound: { label: 'Sound', on: 'sound', off: 'silent' },
  hints: { label: 'Hints', on: 'hints', off: 'hints' },
  table: { label: 'Numbers', on: 'numbers', off: 'numbers' },
} as const;

/** A button that shows a setting and turns it over. */
export function Switch({ name }: { name: keyof typeof SWITCHES }): VNode {
  const { label, on, off } = SWITCHES[name];
  const value = settings.value[name];
  const turn = (): void => changeSettings({ [name]: !value });
  return (
    <IconButton class="switch" icon={value ? on : off} label={label} aria-pressed={value} onClick={turn} />
  );
}
