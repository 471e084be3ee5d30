import { needsAnswer, type Request, type Statement, type StatementRequest } from '../sql.js';
import { statementFor } from './locks.js';
import { Pipeline, type Sent } from './pipeline.js';
import { type Rendered, render } from './render.js';
import { piecesOf, type Rows, valuesOf } from './values.js';

const NUMBERS = "SELECT nextval('pawl_counter') AS value FROM generate_series(1, $1::int)";
const CLOCK = 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS value';

const forms = new WeakMap<Statement, Map<string, Rendered>>();

function rendered(statement: Statement, app: number, isSet: boolean): Rendered {
  const known = forms.get(statement) ?? new Map<string, Rendered>();
  const form = `${app} ${isSet}`;
  if (!known.has(form)) forms.set(statement, known.set(form, render(statement, app, isSet)));
  return known.get(form) as Rendered;
}

/** Gives a request's answer, once all that was held for it has been sent. */
type Answer = () => unknown;

/** One transaction's statements. Each is held back until an answer is needed, or enough of them have gathered. */
export class Conversation {
  readonly #app: number;
  readonly #scope: string;
  readonly #send: (pipeline: Pipeline) => Promise<void>;
  #held: Sent[] = [];
  /** How much is held, of what may be sent at once. */
  #share = 0;
  #last: Pipeline | undefined;
  #commit: Sent | undefined;

  constructor(app: number, scope: string, send: (pipeline: Pipeline) => Promise<void>) {
    this.#app = app;
    this.#scope = scope;
    this.#send = send;
  }

  /** After a failure: once COMMIT is sent, only the server can say that nothing was written. */
  get mayHaveCommitted(): boolean {
    return this.#commit !== undefined && this.#last?.mayHaveReached(this.#commit) === true;
  }

  hold(...statements: readonly Sent[]): void {
    this.#held.push(...statements);
  }

  async answer(request: Request): Promise<unknown> {
    const answer = await this.#take(request);
    if (needsAnswer(request)) await this.#flush();
    return answer();
  }

  /** `afterwards` is a statement whose failure does not matter, except to the connection: then this gives false. */
  async commit(afterwards: string | undefined): Promise<boolean> {
    let isCommitted = false;
    this.#commit = { text: 'COMMIT', onResult: () => (isCommitted = true) };
    this.hold(this.#commit, ...(afterwards === undefined ? [] : [{ text: afterwards }]));
    try {
      await this.#flush();
      return true;
    } catch (error) {
      if (isCommitted) return false;
      throw error;
    }
  }

  async rollBack(): Promise<void> {
    this.#held = this.#last ? [{ text: 'ROLLBACK' }] : [];
    await this.#flush();
  }

  async #flush(): Promise<void> {
    if (this.#held.length === 0) return;
    this.#last = new Pipeline(this.#held);
    this.#held = [];
    this.#share = 0;
    await this.#send(this.#last);
  }

  async #take(request: Request): Promise<Answer> {
    switch (request.kind) {
      case 'statement':
        return this.#takeStatement(request);
      case 'lock': {
        const statement = statementFor(request.lock, this.#app, this.#scope);
        if (needsAnswer(request)) return this.#column(statement);
        this.hold(statement);
        return () => undefined;
      }
      case 'numbers':
        return this.#column({ text: NUMBERS, values: [String(request.count)] });
      case 'clock': {
        const times = this.#column({ text: CLOCK });
        return () => times()[0];
      }
      case 'several': {
        const answers: Answer[] = [];
        for (const each of request.requests) answers.push(await this.#take(each));
        return () => answers.map((answer) => answer());
      }
    }
  }

  /** For a statement whose one column is `value`. */
  #column(statement: Sent): () => unknown[] {
    let found: object[] = [];
    this.hold({ ...statement, givesRows: true, onResult: (rows) => (found = rows) });
    return () => found.map((row) => (row as { value: unknown }).value);
  }

  async #takeStatement({ statement, rows: all, onChange }: StatementRequest): Promise<Answer> {
    const { gives, complaint } = statement;
    const givesRows = gives === 'rows';
    const found: object[] = [];
    let changes = 0;
    const onResult: Sent['onResult'] = (rows, count) => {
      for (const row of rows) found.push(row);
      changes += count;
      if (count > 0) onChange?.();
    };
    for (const { rows, share } of piecesOf(all as Rows)) {
      if (this.#share > 0 && this.#share + share > 1) await this.#flush();
      const form = rendered(statement, this.#app, rows.length > 1);
      this.hold({ text: form.text, values: valuesOf(form, rows), givesRows, onResult, complaint });
      this.#share += share;
    }
    return () => (givesRows ? found : changes);
  }
}
