import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'wxt';

export default defineConfig({
  imports: false,
  outDir: process.env.FOURFOLD_OUT ?? '.output',
  manifestVersion: 3,
  manifest: { name: 'Fourfold', permissions: ['storage', 'alarms'] },
  vite: () => ({
    // Tree fragments avoid innerHTML, which Mozilla's review rejects.
    plugins: [svelte({ configFile: false, compilerOptions: { fragments: 'tree' } })],
  }),
});
