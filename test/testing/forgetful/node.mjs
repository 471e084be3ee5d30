import { test } from 'node:test';
import { forgetToAdvance } from './forget.mjs';

// Node 24's runner waits for a test even when nothing holds the process.
test('forgets', { timeout: 15_000 }, forgetToAdvance);
