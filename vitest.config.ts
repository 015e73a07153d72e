import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  // The time-out only catches a hang; no test measures speed.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
