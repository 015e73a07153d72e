import { once } from 'node:events';
import { NostrRelay } from '@nostr-relay/core';
import { EventRepositorySqlite } from '@nostr-relay/event-repository-sqlite';
import { Validator } from '@nostr-relay/validator';
import { WebSocketServer } from 'ws';

/**
 * A third party's relay on loopback. With `signsIn` it sends a challenge. A test may set `meddle`, which sees each
 * message first, and keeps it from the relay by returning true.
 */
export async function startRelay({ signsIn = false } = {}) {
  const repository = new EventRepositorySqlite();
  await repository.init();
  const relay = new NostrRelay(repository, {
    filterResultCacheTtl: 0,
    ...(signsIn && { hostname: '127.0.0.1' }),
  });
  const validator = new Validator();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 65_536 });
  await once(server, 'listening');

  const started = {
    url: `ws://127.0.0.1:${server.address().port}/`,
    /** The text of every message that it was sent. */
    heard: [] as string[],
    visits: 0,
    meddle: undefined as ((message, reply: (...answer) => void, socket) => unknown) | undefined,
    writes: () => started.heard.filter((text) => text.startsWith('["EVENT"')),
    openSockets: () => server.clients.size,
    isSignedIn: (socket) => relay.isAuthorized(socket),
    events: () => repository.find({ kinds: [30078] }),
    forget: (id?: string) =>
      repository.getDatabase().exec(`delete from events${id ? ` where id = '${id}'` : ''}`),
    async stop() {
      for (const socket of server.clients) socket.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  server.on('connection', (socket) => {
    started.visits++;
    relay.handleConnection(socket);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => relay.handleDisconnect(socket));
    socket.on('message', async (data) => {
      const text = data.toString();
      started.heard.push(text);
      if (started.meddle?.(JSON.parse(text), (...answer) => socket.send(JSON.stringify(answer)), socket))
        return;
      await relay.handleMessage(socket, await validator.validateIncomingMessage(text));
    });
  });
  return started;
}

export type Relay = Awaited<ReturnType<typeof startRelay>>;
