import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../support/commands.js';

/** The release of format version 1. */
const RELEASE = '404c08b';

/** Vitest's global setup: builds the release from git, with this checkout's dependencies, unless PAWL_TEST_RELEASE names a build. */
export default function setup() {
  if (process.env.PAWL_TEST_RELEASE) return;
  const folder = mkdtempSync(join(tmpdir(), 'pawl-release-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'release.tar'), RELEASE], { cwd: fromRoot('') });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'));
    execFileSync('npm', ['run', 'build'], { cwd: folder });
  } catch (error) {
    remove();
    throw error;
  }
  process.env.PAWL_TEST_RELEASE = folder;
  return remove;
}
