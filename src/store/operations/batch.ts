import type { Batch, Operation, OperationKind, Receipt } from '../contract.js';
import type { Work } from '../sql.js';
import { takeCommands, tellOfCommands } from './commands.js';
import { declare } from './fleet/declare.js';
import { leave, reap } from './fleet/processes.js';
import { declareSchedules, editSchedule, pauseSchedule } from './fleet/schedules.js';
import { tick } from './fleet/ticks.js';
import { ask } from './limits/asks.js';
import { settleLimits } from './limits/grant.js';
import { replenish } from './limits/rates.js';
import { override } from './limits/stored-rules.js';
import { rejoin, release, take } from './limits/tickets.js';
import { sweep } from './maps/sweep.js';
import { cancel } from './runs/cancel.js';
import { abandon, change } from './runs/changes.js';
import { claim } from './runs/claim.js';
import { expire } from './runs/kept.js';
import { collectNotices } from './runs/messages.js';
import { prune } from './runs/prune.js';
import { report } from './runs/reports.js';
import { retry } from './runs/retry.js';
import { send } from './runs/send.js';
import { startSingleton } from './runs/singleton-starts.js';
import { straggle } from './runs/stragglers.js';
import { upgrade } from './runs/upgrade.js';
import type { Apply, Transaction } from './transaction.js';

type Appliers = { readonly [Kind in OperationKind]?: Apply<Kind> };

const FIRST: Appliers = { declare, declareSchedules, editSchedule, pauseSchedule, override, reap };
// A cancel must see the stragglers of a run that is abandoned with it, to leave them its limits.
const ON_RUNS: Appliers = { change, straggle, abandon, retry, tick, send, report, cancel, startSingleton };
const BEFORE_GRANTS: Appliers = { upgrade, take, rejoin, release, ask, leave, sweep, expire, prune, replenish };
// A grant can make a run ready, and the claim should see that.
const AFTER_GRANTS: Appliers = { claim };

const RANKS = new Map(Object.keys(ON_RUNS).map((kind, rank) => [kind, rank]));

/** The runs, or the singleton key, that a user's call is about. What a run's owner decides is no call, and comes before them all. */
function subjectsOf(operation: Operation): readonly string[] {
  switch (operation.kind) {
    case 'change':
      return operation.epoch === 0 ? [operation.id] : [];
    case 'retry':
      return [operation.id, operation.successor];
    case 'send':
      return [operation.runId];
    case 'report':
      return operation.reports.map(({ runId }) => runId);
    case 'cancel':
      return [operation.id];
    case 'startSingleton':
      return [operation.run.singleton as string];
    case 'attend':
    case 'applyCommands':
      return operation.ids ?? [];
    default:
      return [];
  }
}

/** The places in a batch of each kind of operation. */
type Round = Map<string, number[]>;

/** A call that the order of kinds would put before an earlier one about the same run waits for the next round. */
function toRounds(operations: readonly Operation[]): [Round, ...Round[]] {
  const rounds: [Round, ...Round[]] = [new Map()];
  const isMixed = operations.some(({ kind }) => kind !== 'change' && RANKS.has(kind));
  const latest = new Map<string, { round: number; rank: number }>();
  operations.forEach((operation, place) => {
    const subjects = isMixed && RANKS.has(operation.kind) ? subjectsOf(operation) : [];
    const turn = { round: 0, rank: RANKS.get(operation.kind) ?? 0 };
    for (const id of subjects) {
      const last = latest.get(id);
      if (last) turn.round = Math.max(turn.round, last.round + Number(last.rank > turn.rank));
    }
    for (const id of subjects) latest.set(id, turn);
    const round = rounds[turn.round] ?? new Map();
    rounds[turn.round] = round;
    if (!round.get(operation.kind)?.push(place)) round.set(operation.kind, [place]);
  });
  return rounds;
}

/** Some operations, in the rounds in which they are applied, and their outcomes. */
class Agenda {
  readonly outcomes: unknown[];
  readonly #transaction: Transaction;
  readonly #operations: readonly Operation[];
  readonly #rounds: [Round, ...Round[]];

  constructor(transaction: Transaction, operations: readonly Operation[]) {
    this.outcomes = new Array<unknown>(operations.length);
    this.#transaction = transaction;
    this.#operations = operations;
    this.#rounds = toRounds(operations);
  }

  *apply(appliers: Appliers, round = this.#rounds[0]): Work<void> {
    for (const kind in appliers) {
      const at = round.get(kind);
      if (!at) continue;
      const apply = appliers[kind as OperationKind] as (t: Transaction, all: unknown[]) => Work<unknown[] | undefined>;
      const operations = at.map((place) => this.#operations[place]);
      (yield* apply(this.#transaction, operations))?.forEach((outcome, index) => {
        this.outcomes[at[index] as number] = outcome;
      });
    }
  }

  has(kind: OperationKind): boolean {
    return this.#rounds[0].has(kind);
  }

  *applyToRuns(): Work<void> {
    // A start waits for whoever has written a run with its id, so it must come before this transaction's own writes.
    if (this.#rounds.length > 1) this.#transaction.locks.requireAlone();
    for (const round of this.#rounds) yield* this.apply(ON_RUNS, round);
  }
}

function* applyCommands(transaction: Transaction, batch: Batch): Work<void> {
  const taken = yield* takeCommands(transaction, batch.operations.flatMap(subjectsOf));
  const agenda = new Agenda(
    transaction,
    taken.map(([, operation]) => operation),
  );
  yield* agenda.applyToRuns();
  tellOfCommands(transaction, taken, agenda.outcomes);
}

/** Applies operations kind by kind, so that statements grow with the kinds in a batch and not with its size. */
export function* applyBatch(transaction: Transaction, batch: Batch): Work<Receipt> {
  const agenda = new Agenda(transaction, batch.operations);
  yield* agenda.apply(FIRST);
  if (transaction.hasCommands) yield* applyCommands(transaction, batch);
  yield* agenda.applyToRuns();
  yield* agenda.apply(BEFORE_GRANTS);
  if (transaction.mayHaveUsedLimits) yield* settleLimits(transaction);
  if (transaction.hasNotices || agenda.has('attend')) yield* collectNotices(transaction);
  yield* agenda.apply(AFTER_GRANTS);
  return { now: batch.now, outcomes: agenda.outcomes, news: transaction.news };
}
