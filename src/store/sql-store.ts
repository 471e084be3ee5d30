import type { Cancel } from '../base/env.js';
import type { Batch, QueryArgument, QueryName, QueryResult, Receipt, Store } from './contract.js';
import { accessFor, applyBatch } from './operations/batch.js';
import { admitBatch } from './operations/processes.js';
import { queries } from './queries/index.js';
import { command, type Driver, freshNumbers, query, type Work } from './sql.js';

const selectApp = query<{ id: number }, { name: string }>('SELECT id FROM pawl_app WHERE name = $name');
const insertApp = command<{ id: number; name: string }>('INSERT INTO pawl_app (id, name) VALUES (#id, $name)');

/** Locks and statements that belong to no app use this id. */
export const NO_APP = 0;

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
  /** The receipt of the last try, kept in case its commit went through unacknowledged. */
  #tried: { id: Batch['id']; receipt: Receipt } | undefined;

  private constructor(driver: Driver, app: number) {
    this.#driver = driver;
    this.#app = app;
  }

  static async open(driver: Driver, name: string): Promise<SqlStore> {
    const [known] = await driver.transact(NO_APP, 'read', selectApp([{ name }]));
    return new SqlStore(driver, known?.id ?? (await driver.transact(NO_APP, 'exclusive', addApp(name))));
  }

  async commit(batch: Batch): Promise<Receipt> {
    const announce = batch.operations.some((operation) => operation.kind !== 'beat');
    return this.#driver.transact(this.#app, accessFor(batch), this.#apply(batch), announce);
  }

  read<Name extends QueryName>(name: Name, argument: QueryArgument<Name>): Promise<QueryResult<Name>> {
    const run = queries[name] as (argument: unknown) => Work<QueryResult<Name>>;
    return this.#driver.transact(this.#app, 'read', run(argument));
  }

  watch(hint: () => void): Cancel {
    return this.#driver.watch(this.#app, hint);
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  *#apply(batch: Batch): Work<Receipt> {
    const admission = yield* admitBatch(batch);
    if (admission === 'repeat') {
      if (this.#tried?.id !== batch.id) throw new Error(`Batch ${batch.id} was committed, but not from here`);
      return this.#tried.receipt;
    }
    const receipt = yield* applyBatch(batch, admission === 'expelled');
    this.#tried = { id: batch.id, receipt };
    return receipt;
  }
}
