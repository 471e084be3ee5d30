import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { freePort } from '../../test/support/postgres-server.mjs';
import { tempFile } from '../harness.mjs';

/** A throwaway Redis on loopback that syncs every write, as Pawl does. */
export async function startRedis() {
  const port = await freePort();
  const settings = {
    bind: '127.0.0.1',
    port,
    dir: dirname(tempFile('redis')),
    save: '',
    appendonly: 'yes',
    appendfsync: 'always',
    'auto-aof-rewrite-percentage': 0,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn(process.env.REDIS_SERVER ?? 'redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => String(text).includes('Ready to accept connections') && resolve());
    server.on('error', () => reject(new Error('Install Redis, or name its server program in REDIS_SERVER.')));
    server.on('exit', (code) => reject(new Error(`Redis exited with code ${code}.`)));
  });
  return { port, remove: () => server.kill() && once(server, 'exit') };
}
