import { expect, test } from 'vitest';
import { fromRoot, runTsc } from '../support/commands.js';

// The *.types.ts files beside this one are compiled against the built declarations, and never run.
test('types are inferred, and each expected compile error occurs', async () => {
  expect(await runTsc(fromRoot('test/types'))).toMatchObject({ output: '', code: 0 });
});
