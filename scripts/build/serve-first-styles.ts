import type { Plugin } from 'vite';

const DEV_SERVER = /src="([^"]+)\/@vite\/client"/;

/** Under `npm run dev`, the first frame's styles come from Vite's server, since inline ones cannot be hot reloaded. */
export const serveFirstStyles = (): Plugin => ({
  name: 'serve-first-styles',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html) {
      const server = DEV_SERVER.exec(html)?.[1];
      const link = `<link rel="stylesheet" href="${server}/components/styles/first-frame.css">`;
      return server ? html.replace(/<style>.*?<\/style>/s, link) : html;
    },
  },
});
