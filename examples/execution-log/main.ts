// Three processes take the records of twelve chats from a queue that shuffles them and delivers each twice.
// Usage: npx tsx examples/execution-log/main.ts
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRuntime } from 'pawl';
import { CHATS, recordsOf, STEPS } from './records.js';

const CONSUMERS = 3;

const scratch = mkdtempSync(join(tmpdir(), 'execution-log-'));
const database = join(scratch, 'log.db');
const chats = Array.from({ length: CHATS }, (_, chat) => recordsOf(chat));
const queue = [...chats, ...chats].flat();
const deliveries = queue.length;

async function consume(): Promise<void> {
  const consumer = fork(new URL('consumer.ts', import.meta.url), [database]);
  await once(consumer, 'message');
  while (queue.length > 0) {
    const [record = {}] = queue.splice(Math.floor(Math.random() * queue.length), 1);
    consumer.send(record);
    await once(consumer, 'message');
  }
  consumer.disconnect();
  await once(consumer, 'exit');
}
await Promise.all(Array.from({ length: CONSUMERS }, consume));

const log = await createRuntime({ app: 'assistant', database, worker: false });
for (const [chat, records] of chats.entries()) {
  const { id, status, startedAt, endedAt, steps } = await log.get(`chat-${chat}`).inspect();
  console.log(`${id.padEnd(8)} ${status.padEnd(10)} ${steps.map((step) => `${step.name} ${step.status}`).join(', ')}`);
  assert.deepEqual([status, startedAt, endedAt], [records.at(-1)?.status, records[0]?.at, records.at(-1)?.at]);
  assert.deepEqual(
    steps.map((step) => step.endedAt !== undefined && step.name),
    STEPS,
  );
}
await log.close();
rmSync(scratch, { recursive: true });
console.log(`${deliveries} deliveries in random order left ${CHATS} whole runs.`);
