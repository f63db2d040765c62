import { STANDARD_RULES } from '../../../components/ruleset.ts';
import type { EditionRules } from './edition.ts';
import { dealOpening } from './opening.ts';

export const CLASSIC_EDITION: EditionRules = { name: 'Classic', rules: STANDARD_RULES, deal: dealOpening };
