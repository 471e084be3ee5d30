// A queue's consumer. It stores each record that it is given, with no look at what is there already.
import { createRuntime, type ReportRecord } from 'pawl';

const runtime = await createRuntime({ app: 'assistant', database: process.argv[2] ?? 'log.db', worker: false });
process.on('message', async (record) => process.send?.(await runtime.report(record as ReportRecord)));
process.on('disconnect', () => void runtime.close());
process.send?.('ready');
