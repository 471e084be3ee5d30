import assert from 'node:assert/strict';
import type { Observer, StepContext } from 'pawl';
import type { Witness } from './witness.js';

type Place = Pick<StepContext<unknown>, 'runId' | 'step' | 'attempt'> & { index?: number | undefined };

const around = ({ runId, step, index = -1, attempt }: Place) => `what is around ${runId}/${step}[${index}] #${attempt}`;

/** It takes its time before some bodies, and lets Pawl go on by itself before others. */
export function observerOf(witness: Witness, app: string): Observer {
  return {
    capture: () => ({ app, capture: witness.unique('capture') }),
    async around(entry, next) {
      witness.alwaysSame(`what ${entry.runId} carries`, entry.carried);
      if (entry.kind === 'body') witness.first(around(entry), entry.carried);
      if (entry.step === 'b') await undefined;
      if (entry.step === 'c') return;
      const { status, error } = await next();
      witness.check(() => assert.equal(error !== undefined, status === 'failed', `next() gave ${status} and ${error}`));
    },
  };
}

/** For a body to call. No caller starts a scheduled run, so nothing is captured for it. */
export function checkObserved(witness: Witness, app: string, context: Place & Pick<StepContext<unknown>, 'schedule'>) {
  const carried = witness.first<Record<string, string> | undefined>(around(context), undefined);
  witness.check(() => assert.ok(carried, `no observer was called around ${context.step} of ${context.runId}`));
  if (!context.schedule) witness.check(() => assert.equal(carried?.app, app, `${context.runId} lost what it carried`));
  witness.saw('observer');
}
