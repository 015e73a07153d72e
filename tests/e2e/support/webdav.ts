import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { requireProgram } from '#setup/install-programs.js';

/** rclone as a WebDAV server on loopback. It reads its folder afresh for each request, so a test may edit the files. */
export async function startWebDav({ folder, user = 'player', password = 'four leaves' }) {
  const settings = { addr: '127.0.0.1:0', user, pass: password, config: '', 'dir-cache-time': '0s' };
  const server = spawn(
    requireProgram('rclone'),
    ['serve', 'webdav', folder, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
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
  return { url, user, password, folder, stop };
}

export type WebDav = Awaited<ReturnType<typeof startWebDav>>;
