import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every package whose work ends up inside the extension. One has no licence file to quote. */
const BUNDLED = [
  { name: '@fontsource/besley', use: 'the ranks on the cards, narrowed', file: 'LICENSE' },
  { name: '@letele/playing-cards', use: 'court pictures by Adrian Kennard, recoloured', file: 'LICENSE' },
  { name: '@messageformat/runtime', use: 'messages', file: 'LICENSE' },
  { name: '@noble/secp256k1', use: 'signatures for pairing', file: 'LICENSE' },
  { name: '@scure/base', use: 'bytes as text', file: 'LICENSE' },
  { name: 'make-plural', use: 'plural rules', file: 'LICENSE' },
  { name: 'lucide', use: 'icons', file: 'LICENSE' },
  { name: 'punycode', use: 'the names of sites', file: 'LICENSE-MIT.txt' },
  { name: 'svelte', use: 'components', file: 'LICENSE.md' },
  { name: 'valibot', use: 'validation', file: 'LICENSE.md' },
  { name: 'webextension-polyfill', use: 'extension API', file: 'LICENSE' },
  { name: 'wxt', use: 'start-up code' },
];

export function licenceFile(root: string): { relativeDest: string; contents: string } {
  const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8').trim();
  const notices = BUNDLED.map(({ name, use, file }) => {
    const { version, license } = JSON.parse(read('node_modules', name, 'package.json')) as Record<
      string,
      string
    >;
    const heading = `${name} ${version} (${use}), ${license}\nSource: https://www.npmjs.com/package/${name}`;
    return file ? `${heading}\n\n${read('node_modules', name, file)}` : heading;
  });
  const sections = [`Fourfold\n\n${read('LICENSE')}`, ...notices];
  return { relativeDest: 'LICENSES.txt', contents: `${sections.join(`\n\n${'='.repeat(80)}\n\n`)}\n` };
}
