import { test } from 'vitest';
import { addTests } from './suite.js';

addTests((title, run) => test(title, run, 100_000));
