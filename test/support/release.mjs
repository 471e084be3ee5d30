import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The release of format version 1. */
const RELEASE = '404c08b';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the release from git, with this checkout's dependencies, unless PAWL_TEST_RELEASE names a build. */
export function buildRelease() {
  if (process.env.PAWL_TEST_RELEASE) return { folder: process.env.PAWL_TEST_RELEASE, remove() {} };
  if (spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status !== 0) {
    throw new Error(`This checkout lacks ${RELEASE}, the commit of the release. Get it with "git fetch --unshallow".`);
  }
  const folder = mkdtempSync(join(tmpdir(), 'pawl-release-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'release.tar'), RELEASE], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    execFileSync('npm', ['run', 'build'], { cwd: folder });
  } catch (error) {
    remove();
    throw error;
  }
  return { folder, remove };
}
