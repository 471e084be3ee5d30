import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** With the end of the message, which tells it from READ COMMITTED. */
const COMMIT = 'COMMIT\0';
const WRITE = 'pg_advisory_xact_lock';
export const EXCLUSIVE_WRITE = 'pg_advisory_xact_lock(';

interface Link {
  client: Socket;
  server: Socket;
  isWriting: boolean;
  /** Takes the place of passing on what the server says. */
  onReply?: () => void;
}

/** A loopback proxy in front of the test's own server, which can break connections at chosen moments. */
export async function startProxy(database: string) {
  const url = new URL(database);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const links = new Set<Link>();
  let traps: ((link: Link, sent: string) => boolean)[] = [];
  let roundTrips = 0;

  const cut = (link: Link) => {
    links.delete(link);
    link.client.destroy();
    link.server.destroy();
  };
  const proxy = createServer({ noDelay: true }, (client) => {
    const link: Link = { client, server: connect({ ...target, noDelay: true }), isWriting: false };
    links.add(link);
    client.on('data', (data) => {
      const sent = data.toString('latin1');
      if (sent.includes('BEGIN')) link.isWriting = sent.includes(WRITE);
      if (link.isWriting) roundTrips++;
      traps = traps.filter((trap) => !trap(link, sent));
      link.server.write(data);
    });
    link.server.on('data', (data) => (link.onReply ? link.onReply() : client.write(data)));
    for (const socket of [client, link.server]) socket.on('error', () => {}).on('close', () => cut(link));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cutAll = () => links.forEach(cut);
  onTestFinished(() => {
    proxy.close();
    cutAll();
  });

  /** Acts once, just before a write transaction's `text` reaches the server. */
  const when = (text: string, act: (link: Link) => void) =>
    new Promise<void>((resolve) => {
      traps.push((link, sent) => {
        if (!link.isWriting || !sent.includes(text)) return false;
        act(link);
        resolve();
        return true;
      });
    });

  url.host = `127.0.0.1:${(proxy.address() as { port: number }).port}`;
  return {
    url: url.href,
    cutAll,
    when,
    connections: () => links.size,
    /** Of write transactions. */
    roundTrips: () => roundTrips,
    /** The next commit goes through, and its connection breaks before the reply. */
    loseCommitReply: () => when(COMMIT, (link) => Object.assign(link, { onReply: () => cut(link) })),
    /** The next commit goes through, and its connection stays open without another word. */
    fallSilent: () => when(COMMIT, (link) => Object.assign(link, { onReply: () => {} })),
  };
}
