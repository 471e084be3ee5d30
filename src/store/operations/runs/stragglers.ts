import type { Stragglers } from '../../contract.js';
import { command, query, type Work } from '../../sql.js';
import { heirOf, runHeadsByKey, UNREPORTABLE } from '../../tables.js';
import type { Apply, Transaction } from '../transaction.js';
import { nudge } from './messages.js';
import { passTurns } from './singleton-turns.js';

// Which processes may still execute the code of a run that they no longer own.

/** `origin` is the run as its process knew it, under `epoch`. */
interface Row {
  run: number;
  step: string;
  origin: number;
  epoch: number;
  process: number;
}

const insertRows = command<Row>(`
  INSERT INTO pawl_straggler (run, step, origin, epoch, process) VALUES (#run, $step, #origin, #epoch, #process)
  ON CONFLICT DO NOTHING`);

const deleteOfOwnership = query<Pick<Row, 'run'>, Pick<Row, 'origin' | 'epoch' | 'process'>>(
  'DELETE FROM pawl_straggler WHERE process = #process AND origin = #origin AND epoch = #epoch RETURNING run',
);

const deleteOfProcess = query<Pick<Row, 'run'>, { process: number }>(
  'DELETE FROM pawl_straggler WHERE process = #process RETURNING run',
);

const deleteUnreportable = query<Pick<Row, 'run'>>(`DELETE FROM pawl_straggler WHERE ${UNREPORTABLE} RETURNING run`);

export const selectHeirs = query<{ run: number; heir: number | null }, { run: number }>(
  `SELECT #run AS run, ${heirOf('#run')} AS heir`,
);

export const stragglingSteps = query<Pick<Row, 'run' | 'step'>, { run: number }>(
  'SELECT DISTINCT run, step FROM pawl_straggler WHERE run = #run',
);

/** To a retry, whose undos must wait for them too. */
export const moveStragglers = command<{ from: number; to: number }>(
  'UPDATE pawl_straggler SET run = #to WHERE run = #from',
);

/** For runs that are taken from their owners. Any step may straggle, until the owner has heard of it and answered. */
export function* presumeStragglers(runs: readonly { key: number; epoch: number; owner: number | null }[]): Work<void> {
  yield* insertRows(
    runs.flatMap(({ key, epoch, owner }) =>
      owner === null ? [] : [{ run: key, step: '', origin: key, epoch, process: owner }],
    ),
  );
}

/** For runs of which some code has stopped. */
function* tellWaiters(transaction: Transaction, rows: readonly Pick<Row, 'run'>[]): Work<void> {
  const keys = Array.from(new Set(rows.map(({ run }) => run)), (key) => ({ key }));
  yield* nudge(transaction, keys);
  yield* passTurns(transaction, yield* runHeadsByKey(keys));
}

/** Replaces what this process has said of each run before. */
export function* setStragglers(transaction: Transaction, all: readonly Stragglers[]): Work<void> {
  const { process } = transaction;
  const changed: Pick<Row, 'run'>[] = [];
  for (const { key: origin, epoch, steps } of all) {
    const [known] = yield* deleteOfOwnership([{ origin, epoch, process }]);
    yield* insertRows(steps.map((step) => ({ run: known?.run ?? origin, step, origin, epoch, process })));
    if (known) changed.push(known);
  }
  yield* tellWaiters(transaction, changed);
}

export function* forgetStragglers(transaction: Transaction, process: number): Work<void> {
  yield* tellWaiters(transaction, yield* deleteOfProcess([{ process }]));
}

export function* forgetUnreportable(transaction: Transaction): Work<void> {
  yield* tellWaiters(transaction, yield* deleteUnreportable());
}

export const straggle: Apply<'straggle'> = setStragglers;
