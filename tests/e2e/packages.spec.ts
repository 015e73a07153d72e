import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { buildOf } from '#setup/project.js';
import { packages, SIZE_LIMIT } from '@/scripts/build/packages';
import { expect, extensionId, test } from './support';

const manifestOf = (family: 'chromium' | 'firefox') =>
  JSON.parse(readFileSync(join(buildOf(family), 'manifest.json'), 'utf8'));

const KEYS = {
  chromium: { default: 'Alt+Shift+S', chromeos: 'Alt+Shift+F', mac: 'MacCtrl+Shift+S' },
  firefox: { default: 'Alt+Shift+4', mac: 'MacCtrl+Shift+S' },
};

for (const family of ['chromium', 'firefox'] as const) {
  test(`the ${family} manifest asks for no more than it needs`, () => {
    const { key, minimum_chrome_version, browser_specific_settings, ...manifest } = manifestOf(family);
    expect(manifest).toEqual({
      manifest_version: 3,
      name: 'Fourfold',
      version: expect.any(String),
      description: '__MSG_description__',
      default_locale: 'en',
      icons: expect.objectContaining({ 16: 'icon/16.png', 128: 'icon/128.png' }),
      action: expect.objectContaining({ default_popup: 'popup.html' }),
      background: expect.any(Object),
      chrome_url_overrides: { newtab: 'newtab.html' },
      incognito: 'not_allowed',
      permissions: ['storage', 'alarms'],
      optional_permissions: ['topSites'],
      commands: {
        'open-table': { suggested_key: KEYS[family], description: '__MSG_openTable__' },
      },
      optional_host_permissions: [
        'https://*/*',
        'http://localhost/*',
        'http://127.0.0.1/*',
        'http://[::1]/*',
      ],
      content_security_policy: {
        extension_pages: expect.stringMatching(/^default-src 'self'; script-src 'self';/),
      },
    });
  });
}

// A new id would cut players off from what they have saved.
test('the ids never change', () => {
  expect(extensionId(manifestOf('chromium').key)).toBe('einhnmlgepceaihfjjcehheombjhcipb');
  expect(manifestOf('firefox').browser_specific_settings.gecko.id).toBe(
    '{80b82a8c-8533-44b3-af5d-6689e3adf4bf}',
  );
});

test('the packages are small and whole, and hold no key', () => {
  const archives = Object.values(packages());
  const [chrome, firefox, sources] = archives.map((archive) => unzipSync(archive));
  // The sources hold the coach's weights too, which must not make them the first to reach the limit.
  const code = Object.entries(sources).filter(([name]) => !name.endsWith('.bin'));
  for (const archive of [archives[0], archives[1], zipSync(Object.fromEntries(code))])
    expect(archive.length).toBeLessThan(SIZE_LIMIT);

  for (const files of [chrome, firefox]) {
    expect(JSON.parse(strFromU8(files['manifest.json']))).not.toHaveProperty('key');
    expect(new TextDecoder().decode(files['courts.svg']).match(/<svg[^>]* height=/g)).toHaveLength(12);
    expect(strFromU8(files['LICENSES.txt'])).toContain('Adrian Kennard');
    const words = ['en', 'de', 'es', 'fr', 'pt_BR', 'ru', 'ja', 'zh_CN'].map((language) =>
      JSON.parse(strFromU8(files[`_locales/${language}/messages.json`])),
    );
    expect(words[0].openTable.message).toBe('Open the table');
    expect(new Set(words.map(({ description }) => description.message)).size).toBe(8);
    // The Chrome Web Store takes no more.
    for (const { description } of words) expect(description.message.length).toBeLessThanOrEqual(132);
  }
  expect(strFromU8(sources['README.md'])).toMatch(/Node 24[^]*npm run build[^]*WebDAV/);
  expect(Object.keys(sources)).toEqual(
    expect.arrayContaining(['package-lock.json', 'entrypoints/background.ts']),
  );
});
