// Runs the pipeline, and kills itself just before or just after one commit.
import { createRuntime } from 'pawl';
import { SqlStore } from '../../dist/src/store/sql-store.js';
import { definePipeline } from './pipeline.mjs';

const { log, fatal, moment, ...options } = JSON.parse(process.argv[2]);
const { commit } = SqlStore.prototype;
let commits = 0;
SqlStore.prototype.commit = async function (batch) {
  const isFatal = ++commits === fatal;
  if (isFatal && moment === 'before') process.kill(process.pid, 'SIGKILL');
  const receipt = await commit.call(this, batch);
  if (isFatal) process.kill(process.pid, 'SIGKILL');
  return receipt;
};

const pipeline = definePipeline(log);
const runtime = await createRuntime({ app: 'test', workflows: [pipeline], ...options });
await (await runtime.start(pipeline, 2, { id: 'r' })).result();
await runtime.close();
