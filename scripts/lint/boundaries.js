// The shape of the code, as lint rules: which folder may import which, and which files are pure.
import globals from 'globals';

/** From the bottom up. Each folder may import only those that it names. */
const LIB = {
  rules: [],
  game: ['rules'],
  deals: ['rules'],
  board: ['rules'],
  solver: ['rules'],
  platform: [],
  progress: ['rules', 'game', 'deals'],
  modes: ['rules', 'game', 'deals', 'progress'],
  sync: ['platform', 'progress'],
  table: ['rules', 'game', 'deals', 'board', 'solver', 'progress', 'modes'],
  text: ['rules', 'game', 'deals', 'board', 'solver', 'progress', 'modes', 'sync', 'table'],
  page: [
    'rules',
    'game',
    'deals',
    'board',
    'solver',
    'platform',
    'progress',
    'modes',
    'sync',
    'table',
    'text',
  ],
};

/** @type {(folders: string[]) => string[]} */
const inLib = (folders) => folders.map((folder) => `lib/${folder}`);

/** @type {Record<string, string[]>} */
const MAY_IMPORT = {
  ...Object.fromEntries(Object.entries(LIB).map(([folder, below]) => [`lib/${folder}`, inLib(below)])),
  'lib/text': [...inLib(LIB.text), 'locales'],
  'lib/progress/storage': [],
  components: inLib(Object.keys(LIB)),
  entrypoints: [...inLib(Object.keys(LIB)), 'components'],
};

const PURE = ['lib/{rules,game,board,deals,solver,progress,modes,text,table}/**'];
/** Where those folders meet a worker. */
const IMPURE = ['lib/solver/worker/**'];

/** Words in markup, whether as text or in an attribute that is read out or shown. */
const LOOSE_WORDS = [
  ':not(SvelteStyleElement) > SvelteText[value=/[A-Za-z]/]',
  'SvelteAttribute[key.name=/^(alt|aria-label|aria-description|description|label|legend|note|placeholder|text|title)$/] > SvelteLiteral[value=/[A-Za-z]/]',
].map((selector) => ({ selector, message: 'Every word that a player reads comes from locales/en.json.' }));

/** Globals of the host that have no effects and give the same answer everywhere. */
const HARMLESS = ['queueMicrotask', 'structuredClone', 'TextDecoder', 'TextEncoder', 'URL', 'atob', 'btoa'];

/**
 * Selectors rather than no-restricted-imports, which does not see `import()`.
 * @type {(pattern: string, message: string) => { selector: string, message: string }}
 */
const forbidImport = (pattern, message) => ({
  selector: `:matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`,
  message,
});

/** @type {(folder: string, allowed: string[]) => import('eslint').Linter.Config} */
function directionOf(folder, allowed) {
  const rules = [
    forbidImport(
      `^@/(?!(${[folder, ...allowed].join('|')})(/|$))`,
      `Imports point one way: ${folder} may import ${allowed.join(', ') || 'no other folder'}.`,
    ),
    forbidImport('(^|/)\\.\\.(/|$)|^(~|@@)', 'Import from another folder as @/….'),
    forbidImport('^node:', 'The extension does not run on Node.'),
  ];
  if (!folder.startsWith('lib/progress')) {
    rules.push(
      forbidImport(
        '^@/lib/(progress/(?!(exchange|peek)$)|modes/)',
        'Use the front door: lib/modes, lib/progress, or its exchange or peek.',
      ),
    );
  }
  if (folder !== 'lib/platform') {
    rules.push(
      forbidImport('^(webextension-polyfill|wxt/browser)', 'Only lib/platform touches extension APIs.'),
    );
  }
  if (!['lib/table', 'lib/page', 'components', 'entrypoints'].includes(folder)) {
    rules.push(forbidImport('^svelte', `${folder} works without a framework.`));
  }
  if (folder === 'components') rules.push(...LOOSE_WORDS);
  return { files: [`${folder}/**`], rules: { 'no-restricted-syntax': ['error', ...rules] } };
}

/** @type {(names: string[], message: string) => import('eslint').Linter.RuleEntry} */
const forbidGlobals = (names, message) => [
  'error',
  { globals: names.map((name) => ({ name, message })), checkGlobalObject: true },
];

const EXTENSION_APIS = ['browser', 'chrome'];
const PASS_IT_IN = 'This file is pure: pass the value in.';

/** @type {import('eslint').Rule.RuleModule} */
const noClock = {
  create: (context) => ({
    'NewExpression[callee.name="Date"][arguments.length=0], CallExpression[callee.name="Date"]': (
      /** @type {import('eslint').Rule.Node} */ node,
    ) => context.report({ node, message: PASS_IT_IN }),
  }),
};

/** @type {import('eslint').Linter.Config[]} */
export const boundaries = [
  { ...directionOf('an unlisted folder', []), files: ['lib/**'] },
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => directionOf(folder, allowed)),
  {
    files: ['{lib,components,entrypoints}/**'],
    ignores: ['lib/platform/**'],
    rules: {
      'no-restricted-globals': forbidGlobals(EXTENSION_APIS, 'Only lib/platform touches extension APIs.'),
    },
  },
  {
    files: PURE,
    ignores: IMPURE,
    plugins: { pure: { rules: { 'no-clock': noClock } } },
    rules: {
      'pure/no-clock': 'error',
      'no-restricted-globals': forbidGlobals(
        [...Object.keys({ ...globals.browser, ...globals.node }), ...EXTENSION_APIS, 'globalThis'].filter(
          (name) => !HARMLESS.includes(name),
        ),
        PASS_IT_IN,
      ),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PASS_IT_IN },
        { object: 'Date', property: 'now', message: PASS_IT_IN },
      ],
    },
  },
];
