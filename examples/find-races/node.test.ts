import { test } from 'node:test';
import { addTests } from './suite.js';

addTests(test);
