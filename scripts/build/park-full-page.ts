import type { Plugin } from 'vite';

const FIRST_FRAME = '<script src="/first-frame.js"></script>';
const FULL_PAGE = /<script type="module"[^>]*><\/script>|<link rel="(?:modulepreload|stylesheet)"[^>]*>/g;

/**
 * Moves the new tab's module and styles into a template, and puts the first-frame script in their place.
 * That script shows the cards and then lets the rest load.
 */
export const parkFullPage = (): Plugin => ({
  name: 'park-full-page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { filename }) {
      if (!filename.includes('newtab')) return html;
      const parked = `<template id="full-page">${html.match(FULL_PAGE)?.join('')}</template>`;
      return html.replace(FULL_PAGE, '').replace('</head>', `${parked}${FIRST_FRAME}</head>`);
    },
  },
});
