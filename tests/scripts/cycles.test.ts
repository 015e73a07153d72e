import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { cycles } from '@/scripts/lint/cycles.js';

function complaints(files: Record<string, string>, folder = '') {
  const cwd = mkdtempSync(join(tmpdir(), 'fourfold-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, folder, 'd'), { recursive: true });
  for (const [name, code] of Object.entries(files)) writeFileSync(join(cwd, folder, name), code);
  return new Linter({ cwd })
    .verify(files['a.ts'], [{ files: ['**/*.ts'] }, cycles], join(cwd, folder, 'a.ts'))
    .map(({ message }) => message);
}

test.each([
  [{ 'a.ts': `import './b'`, 'b.ts': `import type { A } from '@/a'` }, 'a.ts → b.ts → a.ts'],
  [{ 'a.ts': `import('./b')`, 'b.ts': `export * from './a'` }, 'a.ts → b.ts → a.ts'],
  [
    {
      'a.ts': `export { b } from './b.svelte'`,
      'b.svelte.ts': `import C from './C.svelte'`,
      'C.svelte': `<script lang="ts">\n  import type { A } from './a';\n</script>\n<p>It’s here</p>`,
    },
    'a.ts → b.svelte.ts → C.svelte → a.ts',
  ],
])('a cycle is found: %j', (files, chain) => {
  expect(complaints(files)).toEqual([`These imports go in a circle: ${chain}.`]);
});

test('in the product, a circle through a folder is one too', () => {
  const files = { 'a.ts': `import './d/b'`, 'd/b.ts': '', 'd/c.ts': `import '../a'` };
  expect(complaints(files, 'lib')).toEqual(['These imports go in a circle: lib/a.ts → lib/d → lib/a.ts.']);
  expect(complaints(files, 'tools')).toEqual([]);
});

test('two ways to one file are no cycle', () => {
  const files = { 'a.ts': `import './b'; import './c'; import 'vite'`, 'b.ts': `import './c'`, 'c.ts': '' };
  expect(complaints(files)).toEqual([]);
});
