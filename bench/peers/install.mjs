import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { version } from '../harness.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Installs the peers in this folder, unless their pinned versions are there. */
export function installPeers() {
  const { dependencies } = JSON.parse(readFileSync(here('package.json')));
  const isThere = ([name, pinned]) => existsSync(here(`node_modules/${name}`)) && version(name) === pinned;
  if (Object.entries(dependencies).every(isThere)) return;
  try {
    execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: here('.'), stdio: ['ignore', 2, 2] });
  } catch (cause) {
    throw new Error('The peers could not be installed. Run `npm ci --ignore-scripts` in bench/peers.', { cause });
  }
}
