import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { messages } from './scripts/messages/plugin.ts';
import { plainExports } from './scripts/test/plain-exports.ts';

export default defineConfig({
  plugins: [messages(), svelte({ configFile: false }), plainExports()],
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    // The time-out only catches a hang; no test measures speed.
    testTimeout: 120_000,
    // Loading the source afresh for each file would add a quarter to the run.
    isolate: false,
    // By default one core is left free, which on two cores is half the machine.
    maxWorkers: '100%',
    setupFiles: ['scripts/messages/english.ts'],
    // They run in the order of their names. The runes have the longest files, which should not be left to the end.
    projects: [
      {
        extends: true,
        test: { name: 'without runes', include: ['tests/**/*.test.ts'], exclude: ['**/*.svelte.test.ts'] },
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: {
          name: 'runes',
          include: ['tests/**/*.svelte.test.ts'],
          environment: './tests/runes-environment.ts',
        },
      },
    ],
  },
});
