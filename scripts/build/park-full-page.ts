import type { Plugin } from 'vite';
import { languages } from '../messages/catalogues.js';

const FIRST_FRAME = '<script src="/first-frame.js"></script>';
const FULL_PAGE = /<script type="module"[^>]*><\/script>|<link rel="(?:modulepreload|stylesheet)"[^>]*>/g;

/**
 * Moves the new tab's module, styles and languages into a template, and puts the first-frame script in their place.
 * That script shows the cards and then lets the rest load.
 */
export const parkFullPage = (): Plugin => ({
  name: 'park-full-page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { filename, bundle }) {
      if (!filename.includes('newtab')) return html;
      const words = Object.values(bundle!)
        .filter((file) => file.type === 'chunk')
        .filter(({ name }) => languages().includes(name))
        .map(
          ({ name, fileName }) =>
            `<link rel="modulepreload" crossorigin href="/${fileName}" hreflang="${name}">`,
        );
      const parked = `<template id="full-page">${[...html.match(FULL_PAGE)!, ...words].join('')}</template>`;
      return html.replace(FULL_PAGE, '').replace('</head>', `${parked}${FIRST_FRAME}</head>`);
    },
  },
});
