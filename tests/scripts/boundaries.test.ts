import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import { boundaries } from '@/scripts/lint/boundaries.js';

const complaints = (file: string, code: string) =>
  new Linter()
    .verify(code, [{ files: ['**/*.ts'] }, ...svelte.configs.base, ...boundaries], file)
    .map(({ message }) => message)
    .join();

test.each([
  ['lib/rules/a.ts', `import '@/lib/game/game'`, 'one way'],
  ['lib/game/a.ts', `import('@/lib/progress')`, 'one way'],
  ['lib/progress/a.ts', `export * from '@/lib/sync/reconcile'`, 'one way'],
  ['lib/table/a.ts', `export { a } from '@/lib/text/a'`, 'one way'],
  ['lib/progress/storage/a.ts', `import '@/lib/progress/games'`, 'one way'],
  ['lib/page/a.ts', `import '@/lib/progress/games'`, 'front door'],
  ['components/a.ts', `import '@/lib/modes/daily'`, 'front door'],
  ['lib/table/a.ts', `import '@/components/A.svelte'`, 'one way'],
  ['lib/unlisted/a.ts', `import '@/lib/rules/cards'`, 'one way'],
  ['components/a.ts', `import '@/entrypoints/a'`, 'one way'],
  ['lib/rules/a.ts', `import './../game/game'`, 'as @/'],
  ['lib/board/a.ts', `import 'svelte/store'`, 'without a framework'],
  ['lib/sync/a.ts', `import 'webextension-polyfill'`, 'Only lib/platform'],
  ['lib/sync/a.ts', `import '@/lib/text/catalogue'`, 'one way'],
  ['lib/table/a.ts', `document.hidden`, 'pure'],
  ['lib/page/a.ts', `chrome.storage.local.get()`, 'Only lib/platform'],
  ['lib/rules/a.ts', `Math.random()`, 'pure'],
  ['lib/game/a.ts', `Date.now()`, 'pure'],
  ['lib/progress/a.ts', `new Date()`, 'pure'],
  ['lib/board/a.ts', `document.title`, 'pure'],
  ['lib/solver/a.ts', `performance.now()`, 'pure'],
])('%s may not hold %s', (file, code, reason) => {
  expect(complaints(file, code)).toContain(reason);
});

test.each([
  ['lib/game/a.ts', `import '@/lib/rules/cards'; import './clock'; new Date(0)`],
  ['lib/page/a.ts', `import '@/lib/board/layout'; document.title`],
  ['lib/platform/a.ts', `import 'webextension-polyfill'`],
])('%s may hold %s', (file, code) => {
  expect(complaints(file, code)).toBe('');
});

test.each([
  ['<p>Hello</p>', true],
  ['{#if a}Hello{/if}', true],
  ['<button aria-label="Close"></button>', true],
  [`<p class="note" title={t('a')}>{t('b')} · 52</p><style>p { color: red }</style>`, false],
])('the markup %s has loose words: %s', (markup, isLoose) => {
  expect(complaints('components/A.svelte', markup).includes('locales/en.json')).toBe(isLoose);
});
