// Runs the family, and kills itself just after one commit.
import { createRuntime } from 'pawl';
import { defineFamily } from './family.mjs';
import { dieAtCommit } from './fatal-commit.mjs';

const { log, fatal, ...options } = JSON.parse(process.argv[2]);
const workflows = defineFamily(log);
const runtime = await createRuntime({ app: 'test', workflows, ...options });
dieAtCommit(fatal, 'after');
await (await runtime.start(workflows[0], undefined, { id: 'r' })).result();
await runtime.close();
