import { checkChoice, checkInteger, checkName, checkOptions, isDictionary, isRecord, mustBe } from '../base/checks.js';
import { encode, encodeThrown } from '../base/codec/encode.js';
import { toTime } from '../base/duration.js';
import { invalid, PawlError, quote } from '../base/errors.js';
import { runEvent, stepEvent } from '../base/events.js';
import { isFinal, RUN_STATUSES, STEP_STATUSES } from '../base/status.js';
import { MAX_META_KEYS, type Report } from '../rules/reports.js';
import type { ReportOutcome } from '../store/contract.js';
import { NO_ITEM } from '../store/rows.js';
import type { Engine } from './engine.js';
import { inTurn } from './run-handle.js';
import type { Settings } from './settings.js';
import type { ReportResult } from './types.js';

const FIELDS = ['runId', 'workflow', 'step', 'index', 'status', 'at', 'input', 'output', 'error', 'meta'];
const MAX_RECORDS = 100_000;

/** Other languages send null for what they leave out. */
const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function toReport(what: string, record: unknown, now: number, { maxPayloadBytes, types }: Settings): Report {
  if (!isRecord(record)) throw mustBe(`The ${what}`, 'an object', record);
  const { runId, workflow, step, index, status, at, input, output, error, meta } = checkOptions(
    `the ${what}`,
    record,
    FIELDS,
  );
  const of = (field: string): string => `"${field}" of the ${what}`;
  const store = (field: string, value: unknown): string => encode(value, of(field), maxPayloadBytes, types);
  if (isGiven(index) && !isGiven(step)) throw invalid(`${of('index')} needs a "step".`);
  if (isGiven(error) && typeof error !== 'string' && !isRecord(error))
    throw mustBe(of('error'), 'an Error or text', error);
  if (isGiven(meta) && !isDictionary(meta)) throw mustBe(of('meta'), 'an object', meta);
  if (Object.keys(meta ?? {}).length > MAX_META_KEYS) {
    throw new PawlError('TOO_LARGE', `${of('meta')} has more than ${MAX_META_KEYS} keys. Put bulk data in "output".`);
  }
  if (isGiven(meta)) store('meta', meta);
  return {
    runId: checkName(of('runId'), runId),
    workflow: checkName(of('workflow'), workflow),
    step: isGiven(step) ? checkName(of('step'), step) : null,
    item: isGiven(index) ? checkInteger(of('index'), index, 0) : NO_ITEM,
    status: checkChoice(of('status'), status, isGiven(step) ? STEP_STATUSES : RUN_STATUSES),
    at: isGiven(at) ? toTime(of('at'), at) : now,
    isTimed: isGiven(at),
    input: input === undefined ? null : store('input', input),
    output: output === undefined ? null : store('output', output),
    error: isGiven(error) ? encodeThrown(error, types) : null,
    meta: Object.entries(meta ?? {}).map(([key, value]) => [key, store('meta', value)]),
  };
}

function announce(engine: Engine, report: Report, { status, applied, runStatus, run }: ReportOutcome): void {
  const { runId: id, workflow, step, item, at } = report;
  if (runStatus !== undefined) {
    if (!isFinal(runStatus)) engine.results.created(id);
    engine.announce(runEvent({ id, workflow }, runStatus, at));
  }
  if (step !== null && applied) engine.announce(stepEvent({ id, workflow }, { step, item, attempts: 0 }, status, at));
  // A late record can fill in the output of a run whose result is cached.
  if (step === null && isFinal(status)) engine.announceEnded(run);
  if (isFinal(report.status) && report.status !== status) {
    const what = `${step === null ? 'Run' : `Step ${quote(step)} of run`} ${quote(id)}`;
    engine.emitter.warn(
      new PawlError('CONFLICT', `${what} was reported ${report.status}, but had already ended ${status}, which stays.`),
    );
  }
}

export async function report(engine: Engine, given: unknown): Promise<ReportResult | ReportResult[]> {
  engine.assertWritable();
  const { env, settings, committer } = engine;
  const now = env.now();
  if (Array.isArray(given) && given.length > MAX_RECORDS) {
    throw new PawlError('TOO_LARGE', `One call takes ${MAX_RECORDS} records, not ${given.length}. Send them in parts.`);
  }
  const reports = Array.isArray(given)
    ? Array.from(given, (record, at) => toReport(`record at index ${at}`, record, now, settings))
    : [toReport('record', given, now, settings)];
  if (reports.length === 0) return [];
  const ids = [...new Set(reports.map(({ runId }) => runId))];
  const outcomes = await inTurn(engine, ids, () => committer.request({ kind: 'report', reports }));
  if ('refusal' in outcomes) throw outcomes.refusal;
  const results = outcomes.map((outcome, at) => {
    announce(engine, reports[at] as Report, outcome);
    return { status: outcome.status, applied: outcome.applied };
  });
  return Array.isArray(given) ? results : (results[0] as ReportResult);
}
