import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** With the end of the message, which tells it from READ COMMITTED. */
export const COMMIT = 'COMMIT\0';
/** `Execute` and `Sync`, which end a statement that has parameters. */
const CLOSING_BYTES = 15;
const BACKEND_KEY = Buffer.from('K\0\0\0\x0c', 'latin1');
const WRITE = 'pg_advisory_xact_lock';

interface Link {
  client: Socket;
  server: Socket;
  isWriting: boolean;
  /** Takes the place of passing on what the server says. */
  onReply?: () => void;
  /** The server hears no more, not even that the client has gone. */
  isStalled?: boolean;
}

/** A loopback proxy in front of the test's own server, which can break connections at chosen moments. */
export async function startProxy(database: string, { likePooler = false, atEnd = onTestFinished } = {}) {
  const url = new URL(database);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const links = new Set<Link>();
  let traps: ((link: Link, sent: string) => boolean)[] = [];
  let roundTrips = 0;
  let mutedBy: string | undefined;
  let isMute = false;
  let listens = 0;
  let reads = 0;
  let accepted = 0;

  const cut = (link: Link) => {
    links.delete(link);
    link.client.destroy();
    link.server.destroy();
  };
  const proxy = createServer({ noDelay: true }, (client) => {
    const link: Link = { client, server: connect({ ...target, noDelay: true }), isWriting: false };
    links.add(link);
    accepted++;
    client.on('data', (data) => {
      const sent = data.toString('latin1');
      if (sent.includes('BEGIN')) link.isWriting = sent.includes(WRITE);
      if (link.isWriting) roundTrips++;
      if (sent.includes('LISTEN')) listens++;
      if (sent.includes('READ ONLY')) reads++;
      traps = traps.filter((trap) => !trap(link, sent));
      isMute ||= mutedBy !== undefined && sent.includes(mutedBy);
      if (!isMute) link.server.write(link.isStalled ? data.subarray(0, -CLOSING_BYTES) : data);
    });
    link.server.on('data', (data) => {
      const key = likePooler ? data.indexOf(BACKEND_KEY) : -1;
      if (key >= 0) data.writeInt32BE(1, key + BACKEND_KEY.length);
      if (link.onReply) link.onReply();
      else if (!isMute) client.write(data);
    });
    client.on('error', () => {}).on('close', () => link.isStalled || cut(link));
    link.server.on('error', () => {}).on('close', () => cut(link));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cutAll = () => links.forEach(cut);
  atEnd(() => {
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
    listens: () => listens,
    reads: () => reads,
    accepted: () => accepted,
    /** As a change of DNS does: new connections go to another server, and open ones stay. */
    pointAt(other: string) {
      target.port = Number(new URL(other).port);
    },
    connections: () => links.size,
    /** Of write transactions. */
    roundTrips: () => roundTrips,
    /** From the first message with `text` in it, connections are accepted and nothing passes. */
    muteFrom(text = '') {
      mutedBy = text;
    },
    /** Ends the silence. What was lost in it leaves the open connections of no use, so they are cut. */
    heal() {
      mutedBy = undefined;
      isMute = false;
      cutAll();
    },
    /** The next write with `text` in it reaches the server only in part. */
    stallWithin: (text: string) => when(text, (link) => Object.assign(link, { isStalled: true })),
    /** The next commit goes through, and its connection breaks before the reply. */
    loseCommitReply: () => when(COMMIT, (link) => Object.assign(link, { onReply: () => cut(link) })),
    /** The next commit goes through, and its connection stays open without another word. */
    fallSilent: () => when(COMMIT, (link) => Object.assign(link, { onReply: () => {} })),
  };
}
