import { BadInput } from '../../../components/bad-input.ts';
import type { Command } from '../command.ts';

export const gates: Command = {
  usage: 'gates  not built yet',
  run(): never {
    throw new BadInput('gates is not built yet');
  },
};
