import type { Plugin } from 'vite';
import { CATALOGUE, compileMessages } from './compile.js';

/** Compiles the catalogue before a build or a test run, and again whenever it is edited under a watcher. */
export const messages = (): Plugin => ({
  name: 'messages',
  config: () => compileMessages(),
  configureServer({ watcher }) {
    watcher.add(CATALOGUE).on('change', (file) => {
      if (file === CATALOGUE) compileMessages();
    });
  },
});
