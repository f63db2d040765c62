import * as v from 'valibot';
import { BadInput } from '../../../components/bad-input.ts';
import { checked } from '../../engine/input/checked.ts';

const ObjectSchema = v.custom<Record<string, unknown>>(
  (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
  'must be an object',
);

/** Reads input a part at a time, so that a damaged part is noted and skipped instead of failing the rest. */
export class Salvage {
  /** What was skipped, and why. */
  readonly faults: string[] = [];

  /** Undefined if the part is absent or damaged. */
  part<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown, name: string): Value | undefined {
    try {
      return input === undefined ? undefined : checked(schema, input, name);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.faults.push(error.message);
    }
  }

  object(input: unknown, name: string): Record<string, unknown> {
    return this.part(ObjectSchema, input, name) ?? {};
  }

  /** The sound items of a list. */
  items<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown, name: string): Value[] {
    const items = this.part(v.array(v.unknown()), input, name) ?? [];
    return items.flatMap((item, index) => this.part(schema, item, `${name} ${index + 1}`) ?? []);
  }
}
