import type { Run, Runtime } from '../../runtime/types.js';
import type { Checkers } from './checkers.js';
import { isOver, type RunRecord, stepKey } from './ledger.js';
import type { Trace } from './trace.js';

export interface ClientStage {
  readonly trace: Trace;
  readonly checkers: Checkers;
  /** Runs a check. A violation fails the history, even if the scenario catches errors. */
  verify(check: () => void): void;
}

/** Makes each answer that the client gets a line of the trace, and checks that what it acknowledges is stored. */
export function witnessClient(client: Runtime, app: string, { trace, checkers, verify }: ClientStage): void {
  const acknowledge = (id: string, what: string, isStored: (run: RunRecord) => boolean): void =>
    verify(() => checkers.acknowledged(app, id, what, isStored));

  function witness<Output>(run: Run<Output>): Run<Output> {
    const { id } = run;
    const [result, cancel, send, retry] = [
      run.result.bind(run),
      run.cancel.bind(run),
      run.send.bind(run),
      run.retry.bind(run),
    ];
    run.result = async (options) => {
      const output = await result(options);
      acknowledge(id, 'a result', ({ row }) => row.status === 'succeeded');
      return output;
    };
    run.cancel = async (reason) => {
      const didEnd = await cancel(reason);
      acknowledge(id, 'the outcome of a cancel', ({ row }) =>
        didEnd ? row.status === 'cancelled' : isOver(row.status),
      );
      return didEnd;
    };
    run.send = async (name, payload, options) => {
      const isStored = await send(name, payload, options);
      if (!isStored) return false;
      trace.add(`the client sent \`${name}\` to ${trace.run(id)}`);
      acknowledge(id, 'a message', ({ messages }) => messages.includes(name));
      return true;
    };
    run.retry = async (options) => started(await retry(options));
    return run;
  }

  function started<Output>(run: Run<Output>): Run<Output> {
    acknowledge(run.id, 'a start', () => true);
    return witness(run);
  }

  const [start, get, report] = [client.start.bind(client), client.get.bind(client), client.report.bind(client)];
  Object.assign(client, {
    start: async (...all: [string, unknown]) => started(await start(...all)),
    get: (...all: [string]) => witness(get(...all)),
    report: async (given: never) => {
      const outcome = await report(given);
      for (const { runId, step, index } of [given].flat() as { runId: string; step?: string; index?: number }[]) {
        acknowledge(runId, 'a report', ({ steps }) => !step || steps.has(stepKey(step, index ?? -1)));
      }
      return outcome;
    },
  });
}
