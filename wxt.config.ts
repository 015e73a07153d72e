import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { componentsAsMarkup } from './scripts/build/components-as-markup';
import { courtFile } from './scripts/build/courts';
import { compileEarly, inFewFiles } from './scripts/build/loading';
import { licenceFile } from './scripts/build/licences';
import { manifestFor, manifestWords } from './scripts/build/manifest';
import { parkFullPage } from './scripts/build/park-full-page';
import { ranks } from './scripts/build/ranks';
import { serveFirstStyles } from './scripts/build/serve-first-styles';
import { messages } from './scripts/messages/plugin';

// Tree fragments avoid innerHTML, which Mozilla's review rejects.
const components = (): Plugin[] => svelte({ configFile: false, compilerOptions: { fragments: 'tree' } });

export default defineConfig({
  imports: false,
  outDir: process.env.FOURFOLD_OUT ?? '.output',
  manifestVersion: 3,
  manifest: ({ browser, command }) => manifestFor(browser, command === 'serve'),
  hooks: {
    'build:publicAssets': (wxt, files) =>
      void files.push(courtFile(), licenceFile(wxt.config.root), ...manifestWords()),
    'vite:build:extendConfig'(entrypoints, config) {
      const isFirstFrame = entrypoints.some(({ name }) => name === 'first-frame');
      if (entrypoints.some(({ name }) => name === 'newtab')) inFewFiles(config);
      config.plugins!.push(isFirstFrame ? componentsAsMarkup() : components());
    },
    'vite:devServer:extendConfig': (config) => void config.plugins!.push(components()),
  },
  vite: () => ({ plugins: [messages(), ranks(), compileEarly(), parkFullPage(), serveFirstStyles()] }),
});
