import { compile } from 'svelte/compiler';
import type { Plugin } from 'vite';

/** Svelte marks each block with comments, for hydration. The full page replaces this markup instead. */
const MARKER = /<!--[^>]*-->/g;

/**
 * Svelte's renderer imports these to send data along with the markup, and there is none. They are a third of its
 * bytes, and Mozilla's review rejects an import in the second.
 */
const UNUSED: Record<string, string> = { devalue: 'uneval', './crypto.js': 'sha256' };

/** Compiles components to functions that return their markup, which is all that the first frame needs of Svelte. */
export const componentsAsMarkup = (): Plugin => ({
  name: 'components-as-markup',
  enforce: 'pre',
  resolveId: (id, importer) => (id in UNUSED && importer?.includes('svelte/src') ? `\0${id}` : undefined),
  load: (id) =>
    id.startsWith('\0') && id.slice(1) in UNUSED
      ? `export function ${UNUSED[id.slice(1)]}() { throw new Error("The first frame sends no data."); }`
      : undefined,
  transform: (code, filename) =>
    filename.endsWith('.svelte')
      ? compile(code, { filename, generate: 'server' }).js.code.replace(MARKER, '')
      : undefined,
});
