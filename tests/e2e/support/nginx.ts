import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { requireProgram } from '#setup/install-programs.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** nginx as a WebDAV server on loopback. Its settings go in `folder`, and what it serves in a folder below. */
export async function startNginx({ folder: home, user = 'player', password = 'four leaves' }) {
  const [folder, port] = [join(home, 'served'), await freePort()];
  mkdirSync(folder);
  const setPassword = (word: string) => writeFileSync(join(home, 'users'), `${user}:{PLAIN}${word}\n`);
  setPassword(password);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  // One process, which stays the user who started it.
  const settings = `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http {
      access_log off; ${scratch.join(' ')}
      server {
        listen 127.0.0.1:${port}; root served; dav_methods PUT MKCOL;
        auth_basic games; auth_basic_user_file users;
      }
    }`;
  writeFileSync(join(home, 'nginx.conf'), settings);
  const server = spawn(requireProgram('nginx'), ['-p', home, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    // It names its version once its port is open.
    server.stderr.on(
      'data',
      (chunk) => void (/\[notice\].*nginx\/\d/.test((log += String(chunk))) && resolve()),
    );
    exited.then(() => reject(new Error(`nginx did not start:\n${log}`)), reject);
  });
  const stop = async () => {
    server.kill('SIGKILL');
    await exited;
  };
  return { url: `http://127.0.0.1:${port}/`, user, password, folder, setPassword, stop };
}
