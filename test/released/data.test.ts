import { expect, test } from 'vitest';
import { SCHEMA_VERSION } from '../../src/store/migrations.js';
import { expectRunsToFinish } from './first-runs.js';
import { FIXTURES, loadFixture } from './fixtures.js';

test('every schema version has its fixture', () => expect(FIXTURES).toHaveLength(SCHEMA_VERSION));

test.each(FIXTURES)('the runs stored in %s open whole, and finish', async (fixture) =>
  expectRunsToFinish(await loadFixture(fixture)),
);
