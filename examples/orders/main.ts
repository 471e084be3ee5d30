// Places orders, kills their worker midway, starts another, and checks every order.
// Usage: npm start [-- folder for its files]
import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Presets, SingleBar } from 'cli-progress';
import { createRuntime } from 'pawl';
import { defineOrder } from './order.js';
import { CENTS_PER_SKU, Services } from './services.js';

const ORDERS = 60;
const KILL_AFTER = 20;

const folder = process.argv[2] ?? relative('.', fileURLToPath(new URL('data', import.meta.url)));
const database = join(folder, 'orders.db');
const ledger = join(folder, 'payments.jsonl');
mkdirSync(folder, { recursive: true });
for (const suffix of ['', '-wal', '-shm']) rmSync(database + suffix, { force: true });
writeFileSync(ledger, '');

// This process only starts runs and reads them, as a web server would.
const services = new Services(ledger);
const order = defineOrder(services);
const client = await createRuntime({ app: 'shop', database, worker: false });
const orders = await Promise.all(
  Array.from({ length: ORDERS }, async (_, n) => {
    const skus = ['tea', 'pot', 'cup'].slice(0, 1 + (n % 3));
    const delivery = n % 4 === 0 ? 'express' : 'standard';
    return { skus, delivery, run: await client.start(order, { skus, delivery }, { id: `order-${n + 1}` }) };
  }),
);

async function countEnded(): Promise<number> {
  return (await client.list({ status: ['succeeded', 'failed', 'cancelled'], limit: ORDERS })).runs.length;
}

/** Starts a worker, and shows progress until `goal` orders have ended. */
async function workUntil(goal: number): Promise<ChildProcess> {
  const worker = fork(new URL('worker.ts', import.meta.url), [database, ledger]);
  const format = `worker ${worker.pid} {bar} {value}/{total} orders`;
  const bar = new SingleBar({ format, stream: process.stdout, noTTYOutput: true, notTTYSchedule: 500 }, Presets.rect);
  const before = await countEnded();
  bar.start(ORDERS, before);
  let ended = 0;
  await new Promise<void>((resolve, reject) => {
    worker.once('exit', (code, signal) => reject(new Error(`The worker stopped by itself (${signal ?? code}).`)));
    const count = (): void => {
      if (++ended > before && ended <= goal) bar.update(ended);
      if (ended === goal) resolve();
    };
    for (const { run } of orders) client.results([run.id]).then(count, reject);
  }).finally(() => bar.stop());
  return worker;
}

console.log(`Placed ${ORDERS} orders in ${database}.`);
const first = await workUntil(KILL_AFTER);
first.kill('SIGKILL');
await once(first, 'exit');
const { runs: cut } = await client.list({ status: ['running', 'waiting'] });
console.log(`Killed the worker with SIGKILL: ${ORDERS - (await countEnded())} orders left, ${cut.length} half done.`);

const second = await workUntil(ORDERS);
second.disconnect();
await once(second, 'exit');

const payments = services.payments();
let retried = 0;
for (const { run, skus, delivery } of orders) {
  const cents = skus.length * CENTS_PER_SKU;
  assert.deepEqual(await run.result(), {
    charge: cents,
    labels: skus.map((sku) => `label for parcel of ${sku}`),
    carrier: delivery === 'express' ? 'courier' : 'post',
  });
  const charged = payments.filter((payment) => payment.order === run.id).map((payment) => payment.cents);
  assert.deepEqual(charged, [cents], `${run.id} must be charged once`);
  if ((await run.inspect()).steps.some(({ attempts }) => attempts > 1)) retried++;
}
await client.close();

console.log(`All ${ORDERS} orders finished, and each was charged once. ${retried} had to retry the warehouse.`);
console.log(`\nTo see them in the dashboard:\n  npx pawl ui --db ${/\s/.test(database) ? `"${database}"` : database}`);
