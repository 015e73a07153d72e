// Runs before the commands that need no build, so that they work in a fresh clone.
import { installPackages } from '#setup/install-packages.js';
import { main } from '#setup/project.js';

await main(async () => {
  installPackages();
  // Imported late, because it needs those packages.
  const { compileMessages } = await import('./messages/compile.js');
  compileMessages();
});
