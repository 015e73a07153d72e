import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'wxt';
import { courtFiles } from './scripts/build/courts';
import { licenceFile } from './scripts/build/licences';
import { manifestFor } from './scripts/build/manifest';
import { parkFullPage } from './scripts/build/park-full-page';
import { serveFirstStyles } from './scripts/build/serve-first-styles';
import { messages } from './scripts/messages/plugin';

export default defineConfig({
  imports: false,
  outDir: process.env.FOURFOLD_OUT ?? '.output',
  manifestVersion: 3,
  manifest: ({ browser, command }) => manifestFor(browser, command === 'serve'),
  hooks: {
    'build:publicAssets': (wxt, files) => void files.push(...courtFiles(), licenceFile(wxt.config.root)),
  },
  vite: () => ({
    // Tree fragments avoid innerHTML, which Mozilla's review rejects.
    plugins: [
      messages(),
      svelte({ configFile: false, compilerOptions: { fragments: 'tree' } }),
      parkFullPage(),
      serveFirstStyles(),
    ],
  }),
});
