import { appendFileSync } from 'node:fs';
import { createRuntime, workflow } from 'pawl';

const { database, log, lease } = JSON.parse(process.argv[2]);

// Every entry returns a value of its own, so a step that committed twice would show two different ones downstream.
function body({ runId, step, needs }) {
  const entry = crypto.randomUUID();
  appendFileSync(log, `${JSON.stringify({ runId, step, entry, needs })}\n`);
  return entry;
}

const diamond = workflow('diamond', (flow) => {
  const top = flow.step('top', body);
  const left = flow.step('left', { needs: { top }, limits: 'scarce' }, body);
  const right = flow.step('right', { needs: { top } }, body);
  const join = flow.step('join', { needs: { left, right } }, body);
  return { top, left, right, join };
});

const limits = { scarce: { max: 2 } };
const runtime = await createRuntime({ app: 'test', database, workflows: [diamond], limits, lease, concurrency: 4 });
runtime.on('warning', ({ code, message }) => process.send({ code, message }));
process.send('ready');
process.once('disconnect', () => process.exit());
