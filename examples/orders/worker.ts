// The worker has no recovery code: opening the database is all that it takes to carry on.
import { createRuntime } from 'pawl';
import { defineOrder } from './order.js';
import { Services } from './services.js';

const [database, ledger] = process.argv.slice(2) as [string, string];
const order = defineOrder(new Services(ledger));
const runtime = await createRuntime({ app: 'shop', database, workflows: [order], concurrency: 6 });
process.once('disconnect', () => runtime.close());
if (!process.connected) await runtime.close();
