// Runs before the commands that need npm packages and nothing more, so that they work in a fresh clone.
import { installPackages } from '#setup/install-packages.js';
import { main } from '#setup/project.js';

await main(installPackages);
