// Holds src/ to the layers of docs/architecture.md. Imports of types count, since they tangle a design just as much.

/** Each folder of `src/`, and the others that it may import. A folder that is not listed may import nothing. */
const LAYERS = {
  rules: [],
  plans: ['rules'],
  puzzles: ['rules'],
  engine: ['plans', 'rules'],
  game: ['plans', 'rules'],
  storage: ['game', 'rules'],
  languages: ['game', 'plans', 'rules'],
  dealer: ['storage', 'game', 'engine', 'plans', 'rules'],
  input: ['game', 'rules'],
  view: ['input', 'languages', 'game', 'plans', 'rules'],
  element: ['view', 'languages', 'dealer', 'storage', 'game', 'engine', 'rules'],
  decks: ['element', 'view', 'rules'],
  'add-on': ['element', 'view', 'input', 'languages', 'game', 'rules'],
  learn: ['add-on', 'puzzles', 'element', 'view', 'input', 'languages', 'game', 'engine', 'plans', 'rules'],
  analysis: ['add-on', 'element', 'view', 'input', 'languages', 'storage', 'game', 'engine', 'plans', 'rules'],
  frame: ['index.ts', 'rules'],
  frameworks: ['element', 'index.ts'],
  cli: ['languages', 'storage', 'game', 'engine', 'plans', 'rules'],
};

/** Each folder of the dealer may import only those before it, and none of the files beside them. */
const DEALER = ['core', 'play', 'coach', 'study', 'start', 'library'];

const dealerRules = DEALER.map((folder, index) => ({
  name: 'dealer-order',
  severity: 'error',
  from: { path: `^src/dealer/${folder}/` },
  to: { path: '^src/dealer/', pathNot: `^src/dealer/(${DEALER.slice(0, index + 1).join('|')})/` },
}));

/** The same for the lessons and puzzles, which may also use the types that are beside them. */
const LEARN = ['sentences', 'exercise', 'puzzles', 'lessons', 'mistakes', 'lists', 'daily'];

const learnRules = LEARN.map((folder, index) => ({
  name: 'learn-order',
  severity: 'error',
  from: { path: `^src/learn/${folder}/` },
  to: {
    path: '^src/learn/',
    pathNot: `^src/learn/(${['classroom', 'place', ...LEARN.slice(0, index + 1)].join('|')})[./]`,
  },
}));

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => ({
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${[layer, ...allowed].join('|')})(/|$)` },
}));

export default {
  allowed: [...layerRules, { from: { path: '^src/(index|engine|puzzles)\\.ts$' }, to: {} }],
  allowedSeverity: 'error',
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    ...dealerRules,
    ...learnRules,
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
