// npm run zip: writes what the stores take, next to the builds.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { main, OUTPUT, Problem, ROOT } from '#setup/project.js';
import { packages, SIZE_LIMIT } from './build/packages';

await main(() => {
  for (const [name, bytes] of Object.entries(packages())) {
    const file = join(OUTPUT, name);
    writeFileSync(file, bytes);
    console.log(`${relative(ROOT, file)}  ${Math.round(bytes.length / 1000)} kB`);
    if (bytes.length >= SIZE_LIMIT && !name.includes('sources'))
      throw new Problem(`${name} should be under ${SIZE_LIMIT / 1e6} MB.`);
  }
});
