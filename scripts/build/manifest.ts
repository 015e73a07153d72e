import type { UserManifest } from 'wxt';
import { ENGLISH, languages, readCatalogue } from '../messages/catalogues.js';

/**
 * A public key, whose private half was never kept. It fixes the id of an unpacked copy in Chromium, and only
 * copies with the same id share browser sync. The stores give their own, so their package leaves it out.
 */
export const CHROMIUM_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA2KaRtBSHdP5cXVBo+y9dqX2uhkYM5GeSMiYtxiLU6i2S2idPAsps3+Ni4A95ruv0wZj6EaNp4h7Nl0NdHuvEog6+TwbbxLUm7L1TO0ntA7UkytTEyrjZPFIVSLRFxXjXvCX9kLxrAChk/MIk+m+fiypujuDZlVOqaDwCjKPdxn7WtJRF/exV5NGP8+Erf2RHQQsPrb0EJxLZLKcKZ7Dyg2pcusUmEJO/+7f/EJZSBuF2BywIz+l33hiFRGoes+XmCmawujcj3E+knr7xxot83Idz9wkgdGCUXy4gLQgmx8t83yjjeGXPKctnHAWy9axMksGycdB+dmuJbfnd+S4McwIDAQAB';

/** Firefox keys an add-on's storage and sync by this, so it can never change. */
const GECKO_ID = '{80b82a8c-8533-44b3-af5d-6689e3adf4bf}';

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  // A policy cannot name an IPv6 address, so it is the host permissions, and the list of relays, that keep plain traffic to loopback.
  "connect-src 'self' https: http: wss: ws:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Under `npm run dev`, styles and pictures come from Vite's server, and changes over its socket. WXT allows its scripts. */
const forDevServer = (directive: string): string =>
  /^(style|img|connect)-src/.test(directive) ? `${directive} http://localhost:* ws://localhost:*` : directive;

/**
 * Firefox gives Alt+Shift and a letter to its menus, whose letters vary by language. ChromeOS has Alt+Shift+S for
 * itself, and on a Mac those keys type a letter.
 */
const TABLE_KEYS = {
  chromium: { default: 'Alt+Shift+S', chromeos: 'Alt+Shift+F', mac: 'MacCtrl+Shift+S' },
  firefox: { default: 'Alt+Shift+4', mac: 'MacCtrl+Shift+S' },
};

const FOR_CHROMIUM: UserManifest = { key: CHROMIUM_KEY, minimum_chrome_version: '123' };

const FOR_FIREFOX: UserManifest = {
  browser_specific_settings: {
    gecko: {
      id: GECKO_ID,
      strict_min_version: '142.0',
      // Mozilla counts whatever leaves the browser: the sign-in to a WebDAV server, and the progress that is synced.
      data_collection_permissions: {
        required: ['none'],
        optional: ['authenticationInfo', 'bookmarksInfo', 'technicalAndInteraction'],
      },
    },
  },
};

/** WXT adds the version, the icons and the entry points. */
export const manifestFor = (browser: string, isServed = false): UserManifest => ({
  name: readCatalogue(ENGLISH)['product.name'],
  description: '__MSG_description__',
  default_locale: ENGLISH,
  permissions: ['storage', 'alarms'],
  // Asked for at a click, and given back as soon as the list has been read.
  optional_permissions: ['topSites'],
  // Nothing is granted until the player connects a WebDAV server, and then only that server's host.
  optional_host_permissions: ['https://*/*', 'http://localhost/*', 'http://127.0.0.1/*', 'http://[::1]/*'],
  commands: {
    'open-table': {
      suggested_key: TABLE_KEYS[browser === 'firefox' ? 'firefox' : 'chromium'],
      description: '__MSG_openTable__',
    },
  },
  incognito: 'not_allowed',
  content_security_policy: { extension_pages: (isServed ? POLICY.map(forDevServer) : POLICY).join('; ') },
  ...(browser === 'firefox' ? FOR_FIREFOX : FOR_CHROMIUM),
});

/** The manifest's words. The browser picks among these by its own language, since it shows them on its own pages. */
export const manifestWords = (): { relativeDest: string; contents: string }[] =>
  languages().map((language) => {
    const catalogue = readCatalogue(language);
    return {
      relativeDest: `_locales/${language.replace('-', '_')}/messages.json`,
      contents: JSON.stringify({
        description: { message: catalogue['product.description'] },
        openTable: { message: catalogue['product.open-table'] },
      }),
    };
  });
