import assert from 'node:assert/strict';
import type { Run, StreamEvent } from 'pawl';
import type { Dice } from './dice.js';
import type { Saw } from './features.js';

/** Follows a stream to its end, now and then over a new connection. It must be left with what a late reader is given. */
export async function readStream(run: Run, dice: Dice, saw: Saw) {
  let chunks: StreamEvent[] = [];
  let after: number | undefined;
  for (let isCutOff = true; isCutOff; ) {
    isCutOff = false;
    for await (const event of run.stream({ after })) {
      assert.ok(event.offset > (after ?? 0), `offset ${event.offset} came behind ${after}`);
      after = event.offset;
      saw(`stream ${event.type}`);
      if (event.type === 'chunk') chunks.push(event);
      else chunks = chunks.filter(({ source }) => source !== event.source);
      isCutOff = dice.chance(0.1);
      if (isCutOff) break;
    }
  }
  const late: StreamEvent[] = [];
  for await (const event of run.stream()) late.push(event);
  assert.deepEqual(chunks, late, `two readers of ${run.id} are left with other chunks`);
}
