import { buildRelease } from '../support/release.mjs';

/** Vitest's global setup. */
export default function setup() {
  const { folder, remove } = buildRelease();
  process.env.PAWL_TEST_RELEASE = folder;
  return remove;
}
