import { STANDARD_RULES } from '../../../components/ruleset.ts';
import type { EditionRules } from './edition.ts';
import { dealFullTunnel } from './full-tunnel.ts';

export const THIRD_EDITION: EditionRules = {
  name: 'Third edition',
  rules: Object.freeze({
    ...STANDARD_RULES,
    // Turns. Cloth is alike or it is not, and a border rests or it slides, so no link is ever strained.
    turns: true,
    moireMismatch: 1,
    strainSlip: 0.01,
    moireSlip: 0.01,
    wearShear: 0.1,
    wear: 0.002,
    // Runs
    wholeArcs: true,
    wholeRuns: true,
    wholeSnaps: true,
    conductiveFlow: 0,
    snapGlitch: 6,
    voiceCharge: 0,
    // Thread
    arcYield: 2,
    arcCharge: 0.475,
    arcDrain: 0.033,
    ringYield: 2,
    jointYield: 3,
    combCost: 2,
    weaveCost: 10,
    catchCost: 10,
    wovenCharge: 0.45,
    lensCost: 5,
    freeLift: true,
    // Rain
    drizzle: false,
    rainDries: true,
    springEvery: 9,
    springNotice: 18,
    rainCharge: 0.2,
    torrentCharge: 0.15,
    tearDrops: 3,
    // Vortices run on a plain clock.
    fullCharge: 0.9,
    stormLength: 4,
    vortexSpends: 0.0375,
    holdStopsCounts: true,
    vortexSpin: 0,
    vortexFeed: 0,
    vortexReach: 0,
    vortexLeaks: false,
    // Watchers close only to a fall that stays on them, and open only after an omen.
    blinkShear: 10,
    blinkDrops: 3,
    lidTicks: 36,
    stillTicks: 72,
    multiplyTicks: 1000,
    omenTicks: 12,
    eyeInterval: 36,
    eyesSeekWeave: true,
    // Losing
    dissolutionTicks: 15,
    hopelessEnds: true,
    // The opening
    openingArc: 9,
    openingCharge: 0.45,
    openingThread: 40,
    openingScraps: 2,
    variedOpenings: true,
    openingGuards: 4,
    openingSleepers: 2,
  }),
  deal: dealFullTunnel,
};
