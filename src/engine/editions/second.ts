import { STANDARD_RULES } from '../../../components/ruleset.ts';
import type { EditionRules } from './edition.ts';
import { dealOpening } from './opening.ts';

export const SECOND_EDITION: EditionRules = {
  name: 'Second edition',
  rules: Object.freeze({
    ...STANDARD_RULES,
    // Spin
    fineShoves: true,
    friction: 0.12,
    wear: 0.035,
    // Thread
    wholeArcs: true,
    resonance: 1,
    ringYield: 2,
    weaveCost: 5,
    catchCost: 5,
    wovenCharge: 0.4,
    // Weather
    thirst: 0.03,
    driestAir: 0.45,
    torrentCharge: 0.35,
    settleShear: 1.2,
    longerWins: true,
    dissolutionTicks: 15,
    // Vortices
    fullCharge: 0.9,
    glareWarms: 0.03,
    vortexSpends: 0.02,
    // Watchers
    stillTicks: 30,
    multiplyTicks: 20,
    eyeInterval: 50,
    eyesSeekWeave: true,
    // The opening
    variedOpenings: true,
    wetSide: 0.75,
    openingArc: 14,
    openingThread: 50,
    // Classic's flood and fray, switched off
    floodCharge: 400,
    fray: 0,
  }),
  deal: dealOpening,
};
