import type { Plugin } from 'vite';

/** Runs as the module's last statement. An object that has served as a prototype gets V8's quick lookups. */
const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
for (const name in Object.create(__vite_ssr_exports__));`;

/** Vitest reads every import through a getter, which is slow in a search. This makes them plain values. */
export const plainExports = (): Plugin => ({
  name: 'plain-exports',
  enforce: 'post',
  transform: {
    // Only a getter can follow a variable that changes.
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: { exclude: /export (let|var) / } },
    handler: (code) => ({ code: code + SETTLE, map: null }),
  },
});
