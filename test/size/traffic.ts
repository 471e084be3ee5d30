import { onTestFinished, vi } from 'vitest';
import { PostgresDriver } from '../../src/store/postgres/driver.js';
import { Connection } from '../../src/store/sqlite/connection.js';
import { isPostgres } from '../support/database.js';

/** From now on, notes for each of this process's transactions how many rows it read and changed. */
export function countRows() {
  const counts: number[] = [];
  const waited = new Map<object, object>();
  function* counted(work) {
    let rows = 0;
    // A command is made to wait for its count.
    function* ask(request) {
      if (request.kind === 'several') {
        const answers = [];
        for (const each of request.requests) answers.push(yield* ask(each));
        return answers;
      }
      if (request.kind !== 'statement') return yield request;
      const { statement } = request;
      if (statement.gives === 'nothing' && !waited.has(statement))
        waited.set(statement, { ...statement, gives: 'count' });
      const answer = yield { ...request, statement: waited.get(statement) ?? statement };
      rows += statement.complaint ? request.rows.length : (answer.length ?? answer);
      return answer;
    }
    let step = work.next();
    while (!step.done) step = work.next(yield* ask(step.value));
    counts.push(rows);
    return step.value;
  }
  const { prototype } = isPostgres ? PostgresDriver : Connection;
  const { transact } = prototype;
  const spy = vi.spyOn(prototype, 'transact').mockImplementation(function (app, access, work, ...rest) {
    return transact.call(this, app, access, counted(work), ...rest);
  });
  onTestFinished(() => spy.mockRestore());

  /** The rows of all the transactions during `act`, and of the largest. */
  return async (act: () => Promise<unknown>) => {
    counts.length = 0;
    await act();
    return { total: counts.reduce((sum, rows) => sum + rows, 0), most: Math.max(...counts) };
  };
}
