// Fails if a translation has a message missing or wrong, or if there is a message that nothing uses.
import { main, Problem } from '#setup/project.js';
import { ENGLISH, isForm, readCatalogue } from './catalogues.js';
import { compileMessages } from './compile.js';
import { unusedAmong } from './unused';

await main(() => {
  compileMessages();
  const unused = unusedAmong(Object.keys(readCatalogue(ENGLISH)).filter((key) => !isForm(key)));
  if (unused.length > 0)
    throw new Problem(`Nothing uses these messages in locales/en.json:\n${unused.join('\n')}`);
});
