import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../support/commands.js';
import { MUTANTS } from './mutants.js';

// `npm run mutants` is too slow for every change, but a patch that has gone stale can be seen at once.
test.each(MUTANTS)('the patch still applies in which $name', ({ file, from }) => {
  expect(readFileSync(fromRoot(file), 'utf8').split(from).length - 1).toBe(1);
});
