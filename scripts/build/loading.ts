import type { InlineConfig, Plugin } from 'vite';

/** Each request costs a new tab several milliseconds, so all that the pages share at the start goes into one file. */
export function inFewFiles(config: InlineConfig): void {
  const output = config.build!.rolldownOptions!.output!;
  Object.assign(output, {
    codeSplitting: {
      groups: [
        { name: 'vendor', test: /node_modules/, tags: ['$initial'], minShareCount: 2 },
        { name: 'shared', tags: ['$initial'], minShareCount: 2 },
      ],
    },
  });
}

const RUN_AT_ONCE = ['first-frame', 'vendor', 'shared', 'newtab', 'surround'];

/** Chromium keeps no compiled code for an extension. This hint has it compile a file in one go, rather than as it runs. */
export const compileEarly = (): Plugin => ({
  name: 'compile-early',
  enforce: 'post',
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === 'chunk' && RUN_AT_ONCE.includes(file.name))
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    }
  },
});
