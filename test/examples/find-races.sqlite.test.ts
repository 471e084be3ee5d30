import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';

test.each([
  ['vitest', ['node_modules/vitest/vitest.mjs', 'run', '--root', 'examples/find-races'], /Tests +4 passed/],
  ['node:test', ['--import', 'tsx', '--test', 'examples/find-races/node.test.ts'], /pass 4/],
])(
  'under %s, the simulator finds a double charge and a lost update, and passes both once mended',
  async (_, args, passed) => {
    const { code, output } = await runCommand(process.execPath, args);
    expect(code, output).toBe(0);
    expect(output).toMatch(passed);
  },
);
