import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { messages } from './scripts/messages/plugin.ts';

export default defineConfig({
  plugins: [messages(), svelte({ configFile: false })],
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    // The time-out only catches a hang; no test measures speed.
    testTimeout: 120_000,
    // Loading the source afresh for each file would add a quarter to the run.
    isolate: false,
    // By default one core is left free, which on two cores is half the machine.
    maxWorkers: '100%',
    setupFiles: ['scripts/messages/english.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'plain', include: ['tests/**/*.test.ts'], exclude: ['**/*.svelte.test.ts'] },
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
