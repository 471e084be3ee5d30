import type { Env } from '../base/env.js';
import { closed } from '../base/errors.js';
import type { QueryArgument, QueryName, QueryResult, Store } from '../store/contract.js';
import { patiently } from './patience.js';

/** Reads the store, riding out short failures. It rejects only with a PawlError. */
export class Reader {
  readonly #store: Store;
  readonly #env: Env;
  #isClosed = false;

  constructor(store: Store, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  read<Name extends QueryName>(name: Name, argument: QueryArgument<Name>): Promise<QueryResult<Name>> {
    return patiently(this.#env, () => {
      if (this.#isClosed) throw closed();
      return this.#store.read(name, argument);
    });
  }

  close(): void {
    this.#isClosed = true;
  }
}
