import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const PASSWORD = 'pawl-test-s3cret';
/** Postgres refuses to run as root, so root hands it to `nobody`. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

// A test worker whose runner was killed would carry on, and keep its servers.
if (process.env.VITEST_WORKER_ID) process.once('disconnect', () => process.kill(process.pid));

/** The path of one of Postgres's programs. Debian keeps the server's off the PATH. */
export function postgresProgram(name) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  const folder = folders.find((each) => existsSync(join(each, 'initdb')));
  if (!folder) throw new Error('No Postgres server is installed. Install one, and put its `initdb` on the PATH.');
  return join(dirname(realpathSync(join(folder, 'initdb'))), name);
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Stops the server and removes its folder once the returned function is called, or this process has gone, however it
 * went. The keeper is detached, so that a Ctrl-C does not reach it.
 */
function keep(folder) {
  const script = 'read -r _; "$0" stop -D "$1/data" -m immediate; rm -rf "$1"';
  const options = { ...ACCOUNT, cwd: '/', detached: true, stdio: ['pipe', 'ignore', 'ignore'] };
  const keeper = spawn('sh', ['-c', script, postgresProgram('pg_ctl'), folder], options);
  const exited = once(keeper, 'exit');
  keeper.unref();
  return async () => {
    keeper.ref();
    keeper.stdin.destroy();
    await exited;
  };
}

async function certify(data) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
  await promisify(execFile)('openssl', request.split(' '), { ...ACCOUNT, cwd: data });
  appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
}

/** Starts a throwaway server on loopback. `settings` are lines such as `fsync=off`. */
export async function startPostgres(settings = [], { standbyOf = undefined, hasTls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pawl-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  writeFileSync(passwordFile, PASSWORD, { mode: 0o644 });
  if (ACCOUNT.uid) chownSync(folder, ACCOUNT.uid, ACCOUNT.gid);
  const remove = keep(folder);
  const run = (name, ...args) => promisify(execFile)(postgresProgram(name), args, { ...ACCOUNT, cwd: folder });
  const port = await freePort();
  const options = [`-h 127.0.0.1 -p ${port} -k ''`, ...settings.map((setting) => `-c ${setting}`)].join(' ');
  const logPath = join(folder, 'log');
  const start = () => run('pg_ctl', 'start', '-D', data, '-l', logPath, '-o', options);
  const stop = () => run('pg_ctl', 'stop', '-D', data, '-m', 'immediate');

  const account = ['-U', 'pawl', '-A', 'scram-sha-256', '--pwfile', passwordFile];
  if (standbyOf) await run('pg_basebackup', '-D', data, '-d', standbyOf, '-R', '--checkpoint=fast', '--no-sync');
  else await run('initdb', '-D', data, ...account, '-E', 'UTF8', '--locale=C', '--no-sync');
  if (hasTls) await certify(data);
  await start();
  return {
    url: `postgres://pawl:${PASSWORD}@127.0.0.1:${port}/postgres`,
    logPath,
    start,
    /** As a crash would: with no checkpoint, and no word to clients. */
    stop,
    remove,
    promote: () => run('pg_ctl', 'promote', '-D', data),
    /** From its next start it is a standby, which hears from no primary. */
    demote: () => promisify(execFile)('touch', ['standby.signal'], { ...ACCOUNT, cwd: data }),
    /** With `hasTls`: signed by itself, for `localhost`. */
    certificate: join(data, 'server.crt'),
  };
}
