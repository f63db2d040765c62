import { amount, count, type Dial, type Readings, toggle } from './dial.ts';

// The standard values are Classic's, and every hash is relative to them, so they never change. To change a rule, add a
// dial whose standard value is the old behaviour, and set it in a new edition.

/** The laws of a band. A quirk may bend any of them. */
export const LAW_DIALS = {
  // Spin
  emptyInertia: amount(8, 1, 100, 'Inertia of a band that holds only haze'),
  weight: amount(1, 0.1, 10, 'Multiplies a band’s inertia'),
  friction: amount(0.05, 0, 0.5, 'Share of the slip between two bands that friction removes each tick'),
  grips: toggle(true, 'The band rubs on its neighbours; if not, they rub on each other across it'),
  shoveSpin: amount(0.5, 0, 2, 'Spin that one shove adds'),

  // Matter
  hazeGathers: amount(0.003, 0, 0.1, 'Charge that haze of average wetness gathers each tick'),
  compressionGathers: amount(0.005, 0, 0.1, 'Extra charge for haze hemmed in by weave'),
  compressionWeave: count(3, 1, 8, 'Weave neighbours that hem haze in'),
  glareGathers: amount(0.03, 0, 0.3, 'Extra charge for haze just past the tip of a gaze'),
  glareWarms: amount(0, 0, 0.3, 'Charge that weave just past the tip of a gaze gathers each tick'),
  fray: amount(0.005, 0, 0.3, 'Extra charge for haze just inside a strained link along a band'),
  rainCharge: amount(0.3, 0.01, 1, 'Charge at which haze becomes rain, and which a drop gives weave'),
  rainClimbs: toggle(false, 'Rain in the band moves outward'),
  torrentCharge: amount(0.6, 0, 1, 'Charge of a torrent, and what it takes from whatever it strikes'),
  torrentSpeed: count(2, 1, 4, 'Bands that a torrent falls each tick'),
  tearDrops: count(0, 0, 20, 'Drops of torrent in a row that tear a cell of weave; at 0 they only drain it'),
  settleShear: amount(0.3, 0, 10, 'Rain settles into wild weave only under this shear'),
  wildCharge: amount(0.3, 0, 1, 'Charge of wild weave'),
  wearShear: amount(0.3, 0, 10, 'Shear at which weave starts to wear'),
  wear: amount(0.01, 0, 0.5, 'Charge that worn weave loses each tick, for each unit of shear'),
  erosion: amount(1, 0, 10, 'Multiplies what weave loses to strain, wear and torrent'),
  fullCharge: amount(1, 0.5, 1, 'Charge at which weave is full'),
  overchargeTicks: count(3, 1, 1000, 'Ticks at full charge that turn weave into a storm'),
  stormLength: count(1, 1, 48, 'Cells of a whole run that make a full storm; a shorter run’s is weaker'),
  vortexSpends: amount(0.01, 0, 1, 'Charge that a storm spends each tick'),
  vortexSpin: amount(0.02, 0, 0.5, 'Spin that a storm gives its band each tick'),
  vortexFeed: amount(0.05, 0, 1, 'Charge that a drop gives a storm'),
  vortexReach: count(1, 0, 6, 'Columns from which a storm draws rain'),

  // Conduction
  strainSlip: amount(0.1, 0, 10, 'Slip that strains a link'),
  moireSlip: amount(0.3, 0, 10, 'Slip that turns a link to moiré'),
  moireMismatch: count(2, 1, 5, 'Mismatch that turns a link to moiré'),
  conductiveFlow: amount(
    0.3,
    0,
    0.5,
    'Share of a difference in charge that a conductive link levels each tick',
  ),
  strainedFlow: amount(0.1, 0, 0.5, 'Share of a difference in charge that a strained link levels each tick'),
  strainErodes: amount(0.01, 0, 0.5, 'Charge that a strained link takes from each end each tick'),
  flowsClockwise: toggle(true, 'Charge can flow clockwise along the band'),
  flowsCounterclockwise: toggle(true, 'Charge can flow counterclockwise along the band'),

  // Crystallization
  arcLength: count(8, 2, 48, 'Cells of an arc for each thread that it pays'),
  arcCharge: amount(0.5, 0, 1, 'Charge at which an arc resonates'),
  wholeArcs: toggle(false, 'An arc has one charge, its mean, and every cell of it counts toward its pay'),
  arcDrain: amount(0.1, 0, 1, 'Charge that paying takes from each cell of an arc'),
  arcYield: count(1, 0, 10, 'Multiplies the thread that an arc pays'),
  ringYield: count(4, 1, 20, 'Multiplies the thread that a whole ring pays'),
  stormsPay: toggle(true, 'A storm in the band multiplies the pay of the arcs that it touches'),
  resonance: amount(0, 0, 4, 'Share of an arc’s pay that each other voice on its chain adds'),

  // Watchers
  stillShear: amount(0.05, 0, 10, 'A band is still under this shear'),
  stillTicks: count(20, 1, 1000, 'Ticks of stillness before an eye can open'),
  multiplyTicks: count(40, 1, 1000, 'Further ticks of stillness before an eye opens another'),
  lidTicks: count(0, 0, 1000, 'Dry ticks after which a shut eye opens again; at 0 it is gone for good'),
  blinkShear: amount(0.2, 0, 10, 'Shear that closes an eye'),

  // Glitch
  snapGlitch: count(8, 1, 200, 'Glitch at which a moiré link snaps'),
  snapLead: count(0, 0, 64, 'Cells that a run counts for beyond its length, when whole runs snap'),
  longerWins: toggle(false, 'At a snap the shorter run gives way, and only a tie is tossed for'),

  // The Octave
  voiceLength: count(8, 1, 48, 'Cells in the run that gives a band its voice'),
  voiceCharge: amount(0.35, 0, 1, 'Charge that each cell of a voice needs'),

  // The player
  weaveCost: count(2, 0, 100, 'Thread to weave haze'),
  catchCost: count(3, 0, 100, 'Thread to catch rain as weave'),
  combCost: count(1, 0, 100, 'Thread to comb weave'),
  lensCost: count(1, 0, 100, 'Thread to plant, move or lift the Lens'),
  wovenCharge: amount(0.25, 0, 1, 'Charge of new weave'),
  legible: toggle(true, 'The weave and the Sweep show alignment and charge'),
} satisfies Record<string, Dial>;

/** Rules of the tunnel as a whole. */
const TUNNEL_DIALS = {
  weather: toggle(true, 'Haze gathers charge and eyes condense'),
  voices: toggle(true, 'The helix needs a voice in every band; off, this is the short game'),
  fineShoves: toggle(false, 'A shove may have any strength in fifths of a full one'),
  turns: toggle(false, 'Bands rest on whole columns and are turned one at a time, and not shoved'),
  turnTicks: count(1, 1, 20, 'Ticks that a plain band takes to turn by one column'),
  wholeRuns: toggle(false, 'A run has one charge, is combed as one, and storms where a drop finds it full'),
  wholeSnaps: toggle(false, 'A whole run snaps, to the longest run that rests against it'),
  freeLift: toggle(false, 'Lifting the Lens costs nothing'),
  drizzle: toggle(true, 'Haze gathers charge; off, all rain comes from springs'),
  rainDries: toggle(false, 'Rain that can go no further dries up, and never stalls or settles'),
  vortexLeaks: toggle(true, 'A storm gives charge to poorer fabric that it touches'),
  holdStopsCounts: toggle(false, 'No storm ages, and no shut eye opens, while the helix holds'),
  springEvery: count(0, 0, 1000, 'Ticks from one new spring to the next; at 0 none comes'),
  springTicks: count(36, 1, 1000, 'Ticks for which a spring runs'),
  springNotice: count(24, 1, 1000, 'Ticks for which a spring shows before it runs'),
  dropTicks: count(2, 1, 100, 'Ticks from one drop of a spring to the next'),
  holdTicks: count(12, 1, 1000, 'Ticks in a row that the helix must hold'),
  jointYield: count(4, 1, 20, 'Multiplies the thread that an arc pays while it touches a storm'),
  dissolutionWeave: count(8, 0, 336, 'With less weave than this, the world starts to dissolve'),
  dissolutionTicks: count(10, 1, 100_000, 'Ticks in a row that dissolution takes'),
  hopelessEnds: toggle(false, 'A world also dissolves if it is frozen over, or can afford no voice'),
  nightfall: count(0, 0, 1_100_000, 'Tick at which the light fails; at 0 it never does'),
  duskTicks: count(200, 1, 10_000, 'Ticks of warning before the light fails'),
  nightWear: amount(
    0.0005,
    0,
    1,
    'Charge that all weave loses each tick, for each tick since the light failed',
  ),
  eyeInterval: count(10, 1, 1000, 'Least ticks from one condensing eye to the next'),
  blinkDrops: count(1, 1, 20, 'Drops in a row from one spring that close an eye'),
  eyesNeedPeace: toggle(true, 'Eyes do not multiply while a torrent or a storm is loose anywhere'),
  eyesSeekWeave: toggle(false, 'An eye opens on weave if any is still enough'),
  omenTicks: count(4, 0, 100, 'Ticks for which an eye shows before it opens'),
  thirst: amount(0.042, 0, 1, 'Times the charge held in arcs, and squared: the share by which haze slows'),
  driestAir: amount(0.22, 0, 1, 'Share of its usual pace below which thirst cannot slow the haze'),
  floodCharge: amount(
    4.8,
    0,
    400,
    'Charge of torrent past which, if the seam is rough, it floods and settles',
  ),
  floodShear: amount(0.7, 0, 10, 'A flood settles only under this shear'),
  wetnessSpread: amount(0.5, 0, 1, 'How far a cell’s seeded wetness may lie from 1'),
  wetSide: amount(0, 0, 1, 'Greatest share by which one side of the tunnel is wetter, and the other drier'),
  variedOpenings: toggle(false, 'The seed deals the first weave in one of several layouts'),
  openingArc: count(12, 0, 48, 'Cells in the opening arc'),
  openingCharge: amount(0.5, 0, 1, 'Charge of the opening arc'),
  openingThread: count(24, 0, 100_000, 'Thread at the start'),
  openingSpin: amount(0.1, 0, 2, 'Greatest seeded spin at the start'),
  openingScraps: count(0, 0, 6, 'Scraps of weave in each band of a tunnel that opens full'),
  openingGuards: count(0, 0, 11, 'Eyes that guard long runs in a tunnel that opens full'),
  guardedGiant: toggle(false, 'The longest run of a tunnel that opens full lies under an eye'),
  openingSleepers: count(0, 0, 11, 'Storms that sleep under eyes in a tunnel that opens full'),
  quirkCount: count(3, 0, 11, 'Bands that a seed gives a quirk'),
} satisfies Record<string, Dial>;

export const DIALS = { ...LAW_DIALS, ...TUNNEL_DIALS };

export type Laws = Readings<typeof LAW_DIALS>;
export type Ruleset = Readings<typeof DIALS>;

export const STANDARD_RULES: Ruleset = Object.freeze(
  Object.fromEntries(Object.entries<Dial>(DIALS).map(([name, dial]) => [name, dial.standard])) as Ruleset,
);
