import { BOUNDS, type Bounds } from '../base/bounds.js';
import type { Cancel } from '../base/env.js';
import { type Command, commandStatement } from './commands.js';
import type { Batch, QueryArgument, QueryName, QueryResult, Receipt, Store } from './contract.js';
import { ANY_NEWS, type Hint } from './hint.js';
import { accessFor, runsToLock, type WriteAccess } from './operations/access.js';
import { applyBatch } from './operations/batch.js';
import { admitBatch, admitBesideOthers, hasOldProcess, type Rewound } from './operations/fleet/processes.js';
import { Transaction } from './operations/transaction.js';
import { queries } from './queries/index.js';
import { command, type Driver, freshNumbers, NO_APP, NotAlone, query, together, type Work } from './sql.js';

const selectApp = query<{ id: number }, { name: string }>('SELECT id FROM pawl_app WHERE name = $name');
const insertApp = command<{ id: number; name: string }>('INSERT INTO pawl_app (id, name) VALUES (#id, $name)');

function* addApp(name: string): Work<number> {
  const [known] = yield* selectApp([{ name }]);
  if (known) return known.id;
  const [id = 0] = yield* freshNumbers(1);
  yield* insertApp([{ id, name }]);
  return id;
}

/** The store contract, over any driver. */
export class SqlStore implements Store {
  readonly #driver: Driver;
  readonly #app: number;
  readonly #bounds: Bounds;
  /** The receipt of the last try, kept in case its commit went through unacknowledged. */
  #tried: { id: Batch['id']; receipt: Receipt } | undefined;
  /** The id of the last batch that is known to have committed. */
  #acknowledged = 0;
  /** When last seen, a process of schema version 1 was live. It takes no lock but the app's. */
  #isBesideOld = false;

  private constructor(driver: Driver, app: number, bounds: Bounds) {
    this.#driver = driver;
    this.#bounds = bounds;
    this.#app = app;
  }

  static async open(driver: Driver, name: string, bounds = BOUNDS): Promise<SqlStore> {
    const [known] = await driver.transact(NO_APP, 'read', selectApp([{ name }]));
    return new SqlStore(driver, known?.id ?? (await driver.transact(NO_APP, 'exclusive', addApp(name))), bounds);
  }

  /** The statement with which an app stores a command. `schema` is that of Pawl's tables, where the database has any. */
  statementOf(command: Command, schema: string | undefined): string {
    const prefix = schema === undefined ? '' : `"${schema.replaceAll('"', '""')}".`;
    return commandStatement(`${prefix}pawl_command`, this.#app, command);
  }

  async commit(batch: Batch): Promise<Receipt> {
    const applied = await this.#transact(batch);
    if ('rewoundTo' in applied) {
      await this.#expelSelf(batch, applied.rewoundTo);
      return this.commit(batch);
    }
    this.#acknowledged = batch.id;
    return applied;
  }

  read<Name extends QueryName>(name: Name, argument: QueryArgument<Name>): Promise<QueryResult<Name>> {
    const run = queries[name] as (argument: unknown) => Work<QueryResult<Name>>;
    return this.#driver.transact(this.#app, 'read', run(argument));
  }

  watch(hint: (hint?: Hint) => void): Cancel {
    return this.#driver.watch(this.#app, hint);
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  /**
   * A server that does not sync, or a replica that took over, can forget commits. Memory is then ahead of the store,
   * so this process gives up all that it has, as if it had died at the last batch that is remembered.
   */
  async #expelSelf(batch: Batch, lastStored: number): Promise<void> {
    const operations = [{ kind: 'reap', process: batch.process.id, batch: lastStored } as const];
    const expulsion = { ...batch, operations };
    const transaction = new Transaction(expulsion, 'exclusive', this.#bounds);
    await this.#driver.transact(this.#app, 'exclusive', applyBatch(transaction, expulsion), () => ANY_NEWS);
  }

  async #transact(batch: Batch): Promise<Receipt | Rewound> {
    const driver = this.#driver;
    const access = accessFor(batch);
    if (!driver.hasManyWriters) return driver.transact(this.#app, access, this.#applyAlone(batch));
    const isRoutine = this.#acknowledged > 0 && this.#tried?.id !== batch.id;
    if (isRoutine && (access === 'own' || (access === 'reaching' && !this.#isBesideOld))) {
      const transaction = new Transaction(batch, access, this.#bounds);
      const announce = batch.operations.every(({ kind }) => kind === 'beat')
        ? undefined
        : () => transaction.hint(batch);
      try {
        return await driver.transact(this.#app, access, this.#applyBesideOthers(transaction, batch, access), announce);
      } catch (error) {
        if (!(error instanceof NotAlone)) throw error;
      }
    }
    const work = together(hasOldProcess(), this.#applyAlone(batch));
    const [isBesideOld, applied] = await driver.transact(this.#app, 'exclusive', work, () => ANY_NEWS);
    this.#isBesideOld = isBesideOld;
    return applied;
  }

  *#applyAlone(batch: Batch): Work<Receipt | Rewound> {
    const admission = yield* admitBatch(batch, this.#acknowledged);
    if (admission === 'repeat') {
      if (this.#tried?.id !== batch.id) throw new Error(`Batch ${batch.id} was committed, but not from here`);
      return this.#tried.receipt;
    }
    if ('rewoundTo' in admission) return admission;
    const transaction = new Transaction(batch, 'exclusive', this.#bounds);
    transaction.admit(admission);
    return this.#remember(batch, yield* applyBatch(transaction, batch));
  }

  /** The batch's first statements share a round trip with its admission, and are rolled back if that is no routine. */
  *#applyBesideOthers(transaction: Transaction, batch: Batch, access: WriteAccess): Work<Receipt> {
    const [, , receipt] = yield* together(
      admitBesideOthers(transaction, batch, this.#acknowledged, access),
      transaction.locks.waitForRuns(runsToLock(batch)),
      applyBatch(transaction, batch),
    );
    return this.#remember(batch, receipt);
  }

  #remember({ id }: Batch, receipt: Receipt): Receipt {
    this.#tried = { id, receipt };
    return receipt;
  }
}
