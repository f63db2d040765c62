import { BadInput } from '../../../components/bad-input.ts';
import type { Command } from '../command.ts';

export const audit: Command = {
  usage: 'audit  not built yet',
  run(): never {
    throw new BadInput('audit is not built yet');
  },
};
