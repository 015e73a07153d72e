import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { requireProgram } from '#setup/install-programs.js';
import { buildOf } from '#setup/project.js';
import { FIREFOX_ORIGIN, firefoxOptions } from '@/scripts/start/open.js';
import { boardShown } from './board';
import { Driver } from './driver';

const PREFERENCES = {
  // No test can click the prompt, so a host that is asked for is granted.
  'extensions.webextOptionalPermissionPrompts': false,
  // Firefox tells its driver nothing about an add-on's errors, but it can print them.
  'browser.dom.window.dump.enabled': true,
  'devtools.console.stdout.chrome': false,
  'devtools.console.stdout.content': true,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'ui.prefersReducedMotion': 1,
};

/** A page's message is on the same line. Firefox's own parts end the line with their name and a colon. */
const LOGGED_ERROR = /^console\.error: .*[^:\s]$/;

/** The built add-on in a real Firefox, which can look up no host: reach loopback as 127.0.0.1. */
export class Firefox extends Driver<Page> {
  browser!: Browser;

  constructor(
    readonly profile: string,
    private readonly onError: (message: string) => void,
    private readonly preferences: object = {},
    private readonly more: { headless?: boolean; extension?: string } = {},
  ) {
    super();
  }

  url = (path: string) => `${FIREFOX_ORIGIN}/${path}`;

  /** Starts the browser. After `close`, it starts again on the same profile. */
  async launch() {
    const options = firefoxOptions();
    this.browser = await puppeteer.launch({
      ...options,
      executablePath: requireProgram('firefox'),
      userDataDir: this.profile,
      headless: this.more.headless ?? true,
      extraPrefsFirefox: { ...options.extraPrefsFirefox, ...PREFERENCES, ...this.preferences },
      defaultViewport: { width: 1280, height: 800 },
    });
    const { stdout, stderr } = this.browser.process()!;
    for (const input of [stdout!, stderr!]) {
      createInterface({ input }).on('line', (line) => {
        if (LOGGED_ERROR.test(line) || line.startsWith(`JavaScript error: ${this.url('')}`))
          this.onError(line);
      });
    }
    await this.browser.installExtension(this.more.extension ?? buildOf('firefox'));
    this.quietPage = await this.open(this.url('LICENSES.txt'));
    return this;
  }

  async open(url: string) {
    const page = await this.browser.newPage();
    // Firefox loads an add-on's page but never reports it, so `goto` does not end.
    page.goto(url, { timeout: 0 }).catch(() => undefined);
    await this.loaded(page);
    return page;
  }

  /** A real new tab, once it shows a board. */
  async newTab() {
    const before = await this.browser.pages();
    await this.quietPage.evaluate('browser.tabs.create({}).then(() => {})');
    const opened = async () => (await this.browser.pages()).find((page) => !before.includes(page));
    await expect.poll(opened).toBeDefined();
    const page = (await opened())!;
    await this.loaded(page);
    await boardShown(page);
    return page;
  }

  close = () => this.browser.close();

  private async loaded(page: Page) {
    const state = () => page.evaluate('location.protocol + document.readyState').catch(String);
    await expect.poll(state, { intervals: [50] }).toBe('moz-extension:complete');
  }
}
