// npm test: installs what is missing, builds, and runs every check and test.
import { build } from '#setup/build.js';
import { installPackages } from '#setup/install-packages.js';
import { installPrograms } from '#setup/install-programs.js';
import { main } from '#setup/project.js';
import { addOnLint, browserTests, report, sideBySide, SOURCE_CHECKS, unitTests } from './test/steps.js';

await main(async () => {
  installPackages();
  installPrograms(['chromium', 'firefox', 'rclone', 'nginx']);
  build();

  const tallies = await sideBySide([unitTests, ...SOURCE_CHECKS, addOnLint]);
  // The browsers get the machine to themselves.
  tallies.push(await browserTests());
  report(tallies);
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  console.log(`${passed} passed, ${failed} failed`);
});
