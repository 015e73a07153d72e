import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { OUTPUT } from './scripts/setup/project.js';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: join(OUTPUT, 'test-results'),
  fullyParallel: true,
  // One more than two cores, because a test spends some of its time waiting for a frame or a timer.
  workers: 3,
  retries: 0,
  reporter: 'list',
  // The time-outs only catch a hang; no test measures speed.
  timeout: 180_000,
  expect: { timeout: 15_000 },
});
