// Fails if the catalogue holds a message that nothing uses. One that is missing is a type error.
import { main, Problem } from '#setup/project.js';
import { readCatalogue } from './compile.js';
import { unusedAmong } from './unused';

await main(() => {
  const unused = unusedAmong(Object.keys(readCatalogue()));
  if (unused.length > 0)
    throw new Problem(`Nothing uses these messages in locales/en.json:\n${unused.join('\n')}`);
});
