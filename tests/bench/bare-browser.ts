import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_RELAUNCH } from '#setup/browser-needs.js';
import { requireProgram } from '#setup/install-programs.js';

const QUIET = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--window-size=1280,800',
];

/** Long enough for any of these pages to have loaded before anything attaches to it. */
const UNOBSERVED_MS = 600;

/** Chromium over a bare DevTools pipe. Playwright attaches to every tab as it opens, which would be timed too. */
export class BareBrowser {
  private readonly process;
  private readonly replies: ((result: unknown) => void)[] = [];

  constructor(extension: string, profile: string) {
    const flags = [
      ...QUIET,
      ...NO_RELAUNCH,
      '--remote-debugging-pipe',
      `--load-extension=${extension}`,
      `--user-data-dir=${profile}`,
    ];
    if (process.getuid?.() === 0) flags.push('--no-sandbox');
    this.process = spawn(requireProgram('chromium'), [...flags, 'about:blank'], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    let partial = '';
    this.process.stdio[4].setEncoding('utf8').on('data', (text) => {
      const whole = (partial + text).split('\0');
      partial = whole.pop();
      for (const { id, result } of whole.map((json) => JSON.parse(json))) this.replies[id]?.(result);
    });
  }

  private send(method: string, params: object, sessionId?: string) {
    return new Promise((resolve) => {
      const id = this.replies.push(resolve) - 1;
      this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }

  /** Opens a new tab, leaves it alone while it loads, evaluates an expression there, and closes it. */
  async inNewTab(expression: string) {
    const { targetId } = await this.send('Target.createTarget', { url: 'chrome://newtab' });
    await sleep(UNOBSERVED_MS);
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    const reply = await this.send(
      'Runtime.evaluate',
      { expression, awaitPromise: true, returnByValue: true },
      sessionId,
    );
    await this.send('Target.closeTarget', { targetId });
    await sleep(100);
    return reply?.result?.value;
  }

  /** Opens a new tab in front of the others, which go out of sight, and leaves it open. */
  async openTab() {
    const { targetId } = await this.send('Target.createTarget', { url: 'chrome://newtab' });
    await sleep(UNOBSERVED_MS);
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    return async (expression: string) =>
      (
        await this.send(
          'Runtime.evaluate',
          { expression, awaitPromise: true, returnByValue: true },
          sessionId,
        )
      )?.result?.value;
  }

  /** Milliseconds of processor time that all of the browser's processes have used. */
  async processorTime() {
    const { processInfo } = await this.send('SystemInfo.getProcessInfo', {});
    return processInfo.reduce((total, { cpuTime }) => total + cpuTime * 1000, 0);
  }

  async close() {
    this.process.kill();
    await once(this.process, 'exit');
  }
}
