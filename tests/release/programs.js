// Programs as a user of release 1 wrote them. Each takes the library and gives something that can be compared.

const ROWS = ['..|||...!!', '0000000011@0000', '', '44444444444', '', '...|', '77777777.777'].map((row) =>
  row.padEnd(48, '.'),
);

export const SITUATION = {
  cells: ROWS,
  charge: 0.8,
  spin: [0.1, 0, -0.2, 0, 0, 0.05, 0],
  thread: 9,
  watchers: [[4, 30]],
  lens: [2, 20],
  quirks: { 1: 'brittle', 3: 'retrograde' },
  actions: [
    [3, 'shove', 1, -1],
    [5, 'lens'],
  ],
  rules: { dissolutionWeave: 0 },
};

function played({ advance, beginRun, play }, options) {
  const run = beginRun(options);
  const refusals = [];
  for (let turn = 0; turn < 40; turn++) {
    const [band, column] = [turn % 7, (turn * 11) % 48];
    const moves = [
      ['weave', band, column, turn % 8],
      ['comb', band, column, 1],
      ['shove', band, turn % 2 ? 1 : -1],
      ['lens', band, column],
      ['lens'],
    ];
    refusals.push(play(run, moves[turn % 5]));
    advance(run, 6);
  }
  return { run, refusals };
}

export const PROGRAMS = {
  moves(game) {
    const { run, refusals } = played(game, {
      seed: 'First  Light',
      rules: { friction: 0.08, openingThread: 60 },
    });
    const { hash, cells, stats } = game.stateOf(run);
    return { refusals, hash, cells, stats, seal: game.recordingOf(run).seal };
  },

  situation(game) {
    const { run } = played(game, game.situationFrom(SITUATION));
    return [game.stateOf(run).hash, game.recordingOf(run).seal];
  },

  'a bot of its own that reads the stores'({
    BANDS,
    COLUMNS,
    Phase,
    beginRun,
    cellAt,
    letPlay,
    placeOf,
    quirkOf,
    stateOf,
  }) {
    const run = beginRun({ seed: 'reader' });
    const move = ({ Cell, Band, Tunnel }, hands) => {
      for (let band = 0; band < BANDS; band++) {
        if (Math.abs(Band.spin[band]) > 0.4) hands(['shove', band, -Math.sign(Band.spin[band])]);
        const cell = cellAt(band, Tunnel.tick + COLUMNS);
        if (Cell.phase[cell] === Phase.Rain && Tunnel.thread >= Band.laws[band].catchCost)
          hands(['weave', ...placeOf(cell), 0]);
      }
    };
    letPlay({ aim: 'reading', move }, run, 300);
    return [
      stateOf(run).hash,
      run.log.length,
      [0, 1, 2, 3, 4, 5, 6].map((band) => quirkOf(run.world, band)?.name ?? null),
    ];
  },

  'a quirk of its own'({ advance, beginRun, defineQuirk, installQuirk, setupFrom, stateOf }) {
    installQuirk(
      defineQuirk({ name: 'damp', law: 'Wet.', glyph: '~', bends: { hazeGathers: (usual) => usual * 3 } }),
    );
    return [{ quirks: { 5: 'damp' } }, { pool: ['damp', 'heavy', 'slick'] }].map((more) => {
      const run = beginRun(setupFrom({ seed: 'octave', ...more }));
      advance(run, 200);
      return stateOf(run).hash;
    });
  },

  'the weaver’s win'({ beginRun, botNamed, letPlay, stateOf }) {
    const run = beginRun({ seed: 'release', rules: { voices: false } });
    letPlay(botNamed('weaver'), run, 3000);
    const { outcome, tick, hash } = stateOf(run);
    return { outcome, tick, hash };
  },
};

export const RECORDED = {
  board: (game) => played(game, game.situationFrom(SITUATION)).run,
  placed: (game) =>
    played(game, {
      seed: 'ünï',
      quirks: { 0: 'inverted', 6: 'slick' },
      rules: { voices: false, openingThread: 90 },
    }).run,
};

export const COMMANDS = [
  ['--seed', 'first light', '--ticks', '200'],
  ['--seeds', '1..3', '--quirks', 'heavy@2,slick@5', '--ticks', '150'],
  ['--seeds', '4..5', '--pool', 'dark,devout,inverted', '--ticks', '150'],
  ['--seed', 'octave', '--bot', 'farmer', '--quirks', 'none', '--ticks', '300'],
  ['--seed', '7', '--bot', 'rusher', '--ticks', '300'],
  ['--situation', 'tests/situations/helix.json'],
];

export const LINKS = [
  '#seed=octave',
  '#seed=Why%20Not.&short',
  '#seed=x&quirks=heavy@2,slick@5',
  '#seed=x&quirks=none&rules=%7B%22friction%22%3A0.1%7D',
  '#seed=a+b&pool=heavy,slick',
];
