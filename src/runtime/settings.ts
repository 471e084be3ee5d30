import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkName,
  checkOptions,
  isDictionary,
  mustBe,
} from '../base/checks.js';
import { toValueTypes, type ValueTypes } from '../base/codec/value-types.js';
import { toMilliseconds } from '../base/duration.js';
import { invalid, quote } from '../base/errors.js';
import { Catalog } from '../definition/catalog.js';
import { toDefinition } from '../definition/definition.js';
import { toTags } from '../definition/tags.js';
import { type LimitRule, toLimitRule } from '../rules/claims.js';
import { Ticks } from '../rules/cron.js';
import { locationOf } from '../store/sqlite/location.js';
import type { Timetable } from '../timers/schedules.js';
import { toObservers } from './observers.js';
import type { Observer } from './types.js';

export const RUNTIME_OPTIONS = [
  'app',
  'database',
  'workflows',
  'worker',
  'concurrency',
  'durability',
  'limits',
  'schedules',
  'lease',
  'maxCrashes',
  'retention',
  'maxPayloadBytes',
  'types',
  'observers',
];

export const SCHEDULE_OPTIONS = ['id', 'workflow', 'input', 'cron', 'timezone', 'overlap', 'catchUp', 'tags'];

const MIB = 1024 * 1024;
const MIN_LEASE_MS = 100;
const MAX_CATCH_UP = 10_000;

/** `createRuntime`'s options, checked and with their defaults. */
export interface Settings {
  readonly app: string;
  readonly database: string;
  readonly catalog: Catalog;
  readonly worker: boolean;
  readonly concurrency: number;
  readonly durability: 'power' | 'process';
  readonly limits: readonly (readonly [string, LimitRule])[];
  readonly timetables: readonly Timetable[];
  readonly leaseMs: number;
  readonly maxCrashes: number;
  readonly retentionMs: number | undefined;
  readonly maxPayloadBytes: number;
  readonly types: ValueTypes;
  readonly observers: readonly Observer[];
}

function checkArray(what: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw mustBe(what, 'an array', value);
  return Array.from(value);
}

export function toTimetable(schedule: unknown, catalog: Catalog | undefined): Timetable {
  const options = checkOptions('a schedule', schedule, SCHEDULE_OPTIONS);
  const { workflow, input, cron, timezone = 'UTC', overlap = 'skip', catchUp = 1 } = options;
  const id = checkName('"id" of a schedule', options.id);
  const what = `schedule ${quote(id)}`;
  const of = `"workflow" of ${what}`;
  return {
    id,
    workflow,
    workflowName:
      typeof workflow === 'string'
        ? checkName(of, workflow)
        : (catalog?.require(of, workflow) ?? toDefinition(of, workflow)).name,
    input,
    ticks: Ticks.of(what, cron, timezone),
    cron: (cron as string).trim(),
    timezone: timezone as string,
    overlaps: checkChoice(`"overlap" of ${what}`, overlap, ['skip', 'allow']) === 'allow',
    catchUp: checkInteger(`"catchUp" of ${what}`, catchUp, 0, MAX_CATCH_UP),
    tags: toTags(options.tags),
  };
}

function toTimetables(schedules: unknown, catalog: Catalog | undefined): Timetable[] {
  const timetables = checkArray('"schedules"', schedules).map((schedule) => toTimetable(schedule, catalog));
  const ids = new Set<string>();
  for (const { id } of timetables) {
    if (ids.has(id)) throw invalid(`Duplicate schedule id ${quote(id)}. Rename one.`);
    ids.add(id);
  }
  return timetables;
}

export function toSettings(given: unknown): Settings {
  const options = checkOptions("createRuntime's options", given, RUNTIME_OPTIONS);
  const { app, database = 'pawl.db', workflows = [], limits = {}, schedules = [], lease = '30s', retention } = options;
  const { concurrency = 100, durability = 'power', maxCrashes = 5, maxPayloadBytes = 16 * MIB } = options;
  const { types = [], observers = [] } = options;
  if (app === undefined) {
    throw invalid(`The option "app" is required: a stable name for this application, such as { app: 'shop' }.`);
  }
  // The value is not shown, because a URL may hold a password.
  if (typeof database !== 'string' || database.trim() === '' || database.includes('\0')) {
    throw invalid(`"database" must be text: a SQLite path, ':memory:' or a postgres:// URL.`);
  }
  if (!isDictionary(limits)) throw mustBe('"limits"', 'a record of name → limit', limits);
  const leaseMs = toMilliseconds('"lease"', lease);
  if (leaseMs < MIN_LEASE_MS) throw mustBe('"lease"', `at least ${MIN_LEASE_MS} ms`, lease);
  const worker = checkBoolean('"worker"', options.worker === undefined ? true : options.worker);
  const catalog = new Catalog();
  for (const workflow of checkArray('"workflows"', workflows)) {
    catalog.add(toDefinition('Each of "workflows"', workflow), 'INVALID_ARGUMENT');
  }
  return {
    app: checkName('"app"', app),
    database: locationOf(database),
    catalog,
    worker,
    concurrency: checkInteger('"concurrency"', concurrency, 1, 1_000_000),
    durability: checkChoice('"durability"', durability, ['power', 'process']),
    limits: Object.entries(limits).map(([name, limit]) => [name, toLimitRule(name, limit)]),
    timetables: toTimetables(schedules, worker ? catalog : undefined),
    leaseMs,
    maxCrashes: checkInteger('"maxCrashes"', maxCrashes, 1),
    retentionMs: retention === undefined ? undefined : toMilliseconds('"retention"', retention),
    maxPayloadBytes: checkInteger('"maxPayloadBytes"', maxPayloadBytes, 1, 256 * MIB),
    types: toValueTypes(checkArray('"types"', types)),
    observers: toObservers(checkArray('"observers"', observers)),
  };
}
