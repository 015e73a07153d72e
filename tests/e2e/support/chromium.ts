import { createHash } from 'node:crypto';
import { join } from 'node:path';
import {
  chromium,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from '@playwright/test';
import { CHROMIUM_KEY } from '@/scripts/build/manifest';
import { NO_RELAUNCH } from '#setup/browser-needs.js';
import { requireProgram } from '#setup/install-programs.js';
import { buildOf } from '#setup/project.js';
import { boardShown, QUICKLY } from './board';
import { Driver } from './driver';

/** Chromium's id for a key: the first half of its hash, with the letters a–p as digits. */
export const extensionId = (key: string) =>
  createHash('sha256')
    .update(key, 'base64')
    .digest('hex')
    .slice(0, 32)
    .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));

const EXTENSION_ID = extensionId(CHROMIUM_KEY);

/** Any of Playwright's context options may be given too. Motion is reduced unless a test asks for it. */
export interface ChromiumOptions extends BrowserContextOptions {
  profile: string;
  /** Another unpacked build to load. */
  extension?: string;
  /** Turns on Chromium's own sync, with this file as the server. Only one profile may have it open at a time. */
  syncFile?: string;
  /** More of the browser's switches. */
  flags?: string[];
}

/** The browser's own menus and footer cost a second at every launch. This replaces Playwright's list, so it has those that matter. */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'NtpFooter',
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** For a quick start, and no way to any host but loopback. */
export const ALONE = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-quic',
  '--disable-gpu',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

async function start({
  profile,
  extension = buildOf('chromium'),
  syncFile,
  flags = [],
  ...options
}: ChromiumOptions) {
  const syncFlags = [
    '--enable-local-sync-backend',
    `--local-sync-backend-dir=${syncFile}`,
    '--sync-short-nudge-delay-for-test',
  ];
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: requireProgram('chromium'),
    ignoreDefaultArgs: ['--disable-extensions', ...(syncFile ? ['--disable-sync'] : [])],
    args: [
      `--load-extension=${extension}`,
      '--enable-unsafe-extension-debugging',
      ...NO_RELAUNCH,
      ...ALONE,
      ...(syncFile ? syncFlags : []),
      ...flags,
    ],
    downloadsPath: join(profile, 'downloads'),
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(30_000);
  return context;
}

/** The built extension in a real Chromium, which can reach no host but loopback. */
export class Chromium extends Driver<Page> {
  context!: BrowserContext;
  #session!: CDPSession;
  /** Each state that the background has been in, such as `running` or `stopped`. */
  #background: string[] = [];

  constructor(
    readonly options: ChromiumOptions,
    private readonly onError: (message: string) => void,
  ) {
    super();
  }

  url = (path: string) => `chrome-extension://${EXTENSION_ID}/${path}`;

  /** Starts the browser. After `close` or `kill`, it starts again on the same profile. */
  async launch() {
    this.context = await start(this.options);
    this.context.on('weberror', (event) => this.onError(event.error().stack ?? event.error().message));
    this.context.on('console', (message) => {
      if (message.type() === 'error') this.onError(`${message.text()} (${message.location().url})`);
    });
    this.quietPage = this.context.pages()[0];
    const visit = () => this.quietPage.goto(this.url('manifest.json'));
    await visit().catch(async () => {
      // Branded Chrome ignores --load-extension.
      const path = this.options.extension ?? buildOf('chromium');
      await (await this.browserSession()).send('Extensions.loadUnpacked', { path });
      this.quietPage = await this.context.newPage();
      await visit();
    });
    // Playwright passes on what the background logs, but not what it throws.
    const session = (this.#session = await this.context.newCDPSession(this.quietPage));
    session.on('ServiceWorker.workerErrorReported', ({ errorMessage }) =>
      this.onError(errorMessage.errorMessage),
    );
    this.#background = [];
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      for (const { scriptURL, runningStatus } of versions)
        if (scriptURL.startsWith(this.url(''))) this.#background.push(runningStatus);
    });
    await session.send('ServiceWorker.enable');
    return this;
  }

  async open(url: string) {
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  /** A real new tab, once it shows a board. */
  async newTab() {
    const page = await this.open('chrome://newtab');
    await boardShown(page);
    return page;
  }

  /** Grants a host such as `http://127.0.0.1/*`, as the prompt would, which no test can click. */
  async allowHost(host: string) {
    const page = await this.open('chrome://extensions');
    await page.evaluate(
      `chrome.developerPrivate.addHostPermission('${EXTENSION_ID}', ${JSON.stringify(host)})`,
    );
    await page.close();
  }

  /** Stops the background, as the browser does when it is idle. The next event starts it again. */
  async stopBackground() {
    await expect
      .poll(() => this.#background, { ...QUICKLY, message: 'the background is registered' })
      .not.toEqual([]);
    await this.#backgroundGoes('stopped', () => this.#session.send('ServiceWorker.stopAllWorkers'));
  }

  startBackground = () =>
    this.#backgroundGoes('running', () =>
      this.#session.send('ServiceWorker.startWorker', { scopeURL: this.url('') }),
    );

  async #backgroundGoes(state: string, command: () => Promise<unknown>) {
    const now = this.#background.length - 1;
    await command();
    await expect
      .poll(() => this.#background.slice(now), { ...QUICKLY, message: `the background is ${state}` })
      .toContain(state);
  }

  /** `kill -9`: the browser gets no chance to save anything. */
  async kill() {
    const { processInfo } = await (await this.browserSession()).send('SystemInfo.getProcessInfo');
    const pid = processInfo.find(({ type }) => type === 'browser')!.id;
    process.kill(pid, 'SIGKILL');
    // The profile stays locked for as long as the process exists.
    await expect.poll(() => isRunning(pid)).toBe(false);
    await this.close();
  }

  close = () => this.context.close();

  private browserSession = () => this.context.browser()!.newBrowserCDPSession();
}

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
