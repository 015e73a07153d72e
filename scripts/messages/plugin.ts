import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { LOCALES } from './catalogues.js';
import { compileMessages } from './compile.js';

/** Compiles the messages before a build or a test run, and again whenever they are edited under a watcher. */
export const messages = (): Plugin => ({
  name: 'messages',
  config: () => compileMessages(),
  configureServer({ watcher, config }) {
    watcher.add(LOCALES).on('change', (file) => {
      try {
        if (dirname(file) === LOCALES) compileMessages();
      } catch (error) {
        // A translation that is half written must not end the server.
        config.logger.error(String(error));
      }
    });
  },
});
