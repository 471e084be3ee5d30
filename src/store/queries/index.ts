import { limits } from './limits.js';
import { list } from './list.js';
import { items, run, statuses } from './run.js';
import { newest, nextExpiry, pulse, results, schedules } from './upkeep.js';

/** Everything that can be read from a store. */
export const queries = { items, limits, list, newest, nextExpiry, pulse, results, run, schedules, statuses };

export type Queries = typeof queries;
