import { createRuntime } from 'pawl';
import { approval } from './approval.js';

const runtime = await createRuntime({ app: 'expenses', database: 'expenses.db', workflows: [approval] });
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void runtime.close());
console.log('The worker is ready.');
