import type { VNode } from 'preact';
import { Icon, type IconName } from '../kit/icon.tsx';
import { law, Section } from './parts.tsx';
import type { Specimen } from './pictures.tsx';

interface ThingsProps {
  matter: readonly [Specimen, string, string][];
  moves: readonly [IconName, string, string][];
  picture(name: Specimen): VNode;
}

/** What is on the board and what can be done to it, each beside its picture. */
export function Things({ matter, moves, picture }: ThingsProps): VNode {
  return (
    <>
      <Section title="What you see">
        {matter.map(([name, subject, text]) => law(subject, text, picture(name)))}
      </Section>
      <Section title="Moves">
        {moves.map(([name, subject, text]) => law(subject, text, <Icon name={name} />))}
      </Section>
    </>
  );
}
