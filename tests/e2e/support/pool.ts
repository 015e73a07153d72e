import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Chromium, type ChromiumOptions } from './chromium';
import { wipe } from './wipe';

type Options = Partial<ChromiumOptions>;
type Report = (message: string) => void;

interface Entry {
  app: Chromium;
  options: Options;
  report: Report;
  /** A test has changed it in a way that no wipe undoes. */
  isSpent: boolean;
}

const MOST_IDLE = 3;

/** Every method whose effect outlasts a wipe, with its owner. */
const lastingChanges = (app: Chromium): [owner: object, methods: string[]][] => [
  [app, ['allowHost', 'close']],
  [app.context, ['addCookies', 'addInitScript', 'exposeBinding', 'exposeFunction', 'grantPermissions']],
  [app.context, ['route', 'routeFromHAR', 'routeWebSocket', 'setDefaultNavigationTimeout']],
  [app.context, ['setDefaultTimeout', 'setExtraHTTPHeaders', 'setGeolocation', 'setOffline']],
  [app.context.clock, ['fastForward', 'install', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime']],
];

/** Lends browsers to one worker's tests, since a launch costs as much as most tests do. */
export class Pool {
  readonly #folder: string;
  readonly #idle: Entry[] = [];
  readonly #lent: Entry[] = [];

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A browser with these options, which holds nothing of any earlier test. */
  async lend(options: Options, report: Report) {
    const at = this.#idle.findIndex((entry) => isDeepStrictEqual(entry.options, options));
    const entry = at < 0 ? await this.#launch(options, report) : this.#idle.splice(at, 1)[0];
    entry.report = report;
    this.#lent.push(entry);
    if (at >= 0) await entry.app.startBackground();
    return entry.app;
  }

  /** Ends a test. Errors go on being reported to it until its browsers run none of the extension's code. */
  async takeBack() {
    await Promise.all(
      this.#lent.splice(0).map(async (entry) => {
        if (!entry.isSpent && (await wipe(entry.app))) this.#idle.push(entry);
        else await entry.app.close();
      }),
    );
    while (this.#idle.length > MOST_IDLE) await this.#idle.shift()!.app.close();
  }

  close = () => Promise.all(this.#idle.splice(0).map(({ app }) => app.close()));

  async #launch(options: Options, report: Report) {
    const profile = options.profile ?? mkdtempSync(join(this.#folder, 'profile-'));
    const app = new Chromium({ ...options, profile }, (message) => entry.report(message));
    // These are in folders that go with the test.
    const isSpent = Boolean(options.profile ?? options.extension ?? options.syncFile);
    const entry: Entry = { app, options, report, isSpent };
    await app.launch();
    for (const [owner, methods] of lastingChanges(app)) {
      for (const name of methods) {
        const method = owner[name].bind(owner);
        owner[name] = (...given) => {
          entry.isSpent = true;
          return method(...given);
        };
      }
    }
    return entry;
  }
}
