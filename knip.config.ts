import type { KnipConfig } from 'knip';

export default {
  entry: [
    'entrypoints/*.ts',
    // The compiled messages import this.
    'lib/text/runtime.ts',
    'tools/coach/jobs.ts',
    'scripts/messages/check.ts',
    'tests/e2e/support/index.ts',
  ],
  // A type in an exported signature is part of that export.
  ignoreExportsUsedInFile: { interface: true, type: true },
  project: ['{components,entrypoints,lib,scripts,tests,tools}/**/*.{js,ts,svelte}'],
  // These are found by path, not imported: see scripts/test and scripts/build.
  ignoreDependencies: ['@fontsource/besley', '@letele/playing-cards', 'svelte-check'],
  ignoreBinaries: ['Xvfb', 'xdotool'],
} satisfies KnipConfig;
