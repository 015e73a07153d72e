// npm test: installs what is missing, builds, and runs every check and test.
import { availableParallelism } from 'node:os';
import { build } from '#setup/build.js';
import { installPackages } from '#setup/install-packages.js';
import { installPrograms } from '#setup/install-programs.js';
import { main } from '#setup/project.js';
import { browserTests, CHECKS, unitTests } from './test/steps.js';

await main(async () => {
  installPackages();
  installPrograms(['chromium', 'firefox', 'rclone']);
  build();

  const queue = [unitTests, ...CHECKS];
  /** @type {import('./test/steps.js').Tally[]} */
  const tallies = [];
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (let step = queue.shift(); step; step = queue.shift()) tallies.push(await step());
    }),
  );
  // The browsers get the machine to themselves.
  tallies.push(await browserTests());

  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  for (const { name } of tallies.filter((tally) => tally.failed > 0)) console.log(`Failed: ${name}`);
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
});
