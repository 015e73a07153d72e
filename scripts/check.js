// npm run check: the checks that need neither a build nor a browser.
import { main } from '#setup/project.js';
import { report, sideBySide, SOURCE_CHECKS } from './test/steps.js';

await main(async () => report(await sideBySide(SOURCE_CHECKS)));
