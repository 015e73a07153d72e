import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { requireProgram } from '#setup/install-programs.js';

export interface WebDavOptions {
  /** The folder that is served. */
  folder: string;
  user?: string;
  password?: string;
  /** To come back at the address of a server that was stopped. Otherwise a free port is taken. */
  port?: number;
  /** More of rclone's flags, such as `--read-only`. */
  flags?: string[];
}

/** A real WebDAV server on loopback. It reads its folder afresh for each request, so a test may edit the files. */
export async function startWebDav({
  folder,
  user = 'player',
  password = 'four leaves',
  port = 0,
  flags = [],
}: WebDavOptions) {
  const settings = { addr: `127.0.0.1:${port}`, user, pass: password, config: '', 'dir-cache-time': '0s' };
  const server = spawn(
    requireProgram('rclone'),
    [
      'serve',
      'webdav',
      folder,
      ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
      ...flags,
    ],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const exited = once(server, 'exit');
  let log = '';
  const url = await new Promise<string>((resolve, reject) => {
    server.stderr.on('data', (chunk) => {
      log += String(chunk);
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(log);
      if (address) resolve(address[0]);
    });
    exited.then(() => reject(new Error(`rclone did not start:\n${log}`)), reject);
  });
  const stop = async () => {
    server.kill('SIGKILL');
    await exited;
  };
  return { url, port: Number(new URL(url).port), user, password, folder, stop };
}

export type WebDav = Awaited<ReturnType<typeof startWebDav>>;
