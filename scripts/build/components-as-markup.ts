import { compile } from 'svelte/compiler';
import type { Plugin } from 'vite';

/** Svelte marks each block with comments, for hydration. The full page replaces this markup instead. */
const MARKER = /<!--[^>]*-->/g;

/** Compiles components to functions that return their markup, which is all that the first frame needs of Svelte. */
export const componentsAsMarkup = (): Plugin => ({
  name: 'components-as-markup',
  enforce: 'pre',
  // Svelte's renderer brings this library to send data along with the markup. There is none, and it is a third of the bytes.
  resolveId: (id) => (id === 'devalue' ? '\0devalue' : undefined),
  load: (id) => (id === '\0devalue' ? 'export const uneval = undefined;' : undefined),
  transform: (code, filename) =>
    filename.endsWith('.svelte')
      ? compile(code, { filename, generate: 'server' }).js.code.replace(MARKER, '')
      : undefined,
});
