import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { createRuntime, type ErrorCode, PawlError } from 'pawl';
import { ZodError } from 'zod';
import { Answer, approval } from './approval.js';

const STATUSES: Partial<Record<ErrorCode, 400 | 404 | 409>> = { INVALID_ARGUMENT: 400, NOT_FOUND: 404, CONFLICT: 409 };

// This process executes no step. It stores runs and messages, and a worker takes them from there.
const runtime = await createRuntime({ app: 'expenses', database: 'expenses.db', worker: false });
const app = new Hono();

app.put('/requests/:id', async (c) => {
  const { id, created } = await runtime.start(approval, await c.req.json(), { id: c.req.param('id') });
  return c.json({ id }, created ? 201 : 200);
});

app.get('/requests/:id', async (c) => {
  const { status, output, waitingFor } = await runtime.get(c.req.param('id'), approval).inspect();
  return c.json({ status, verdict: output, waitingFor });
});

app.post('/requests/:id/answer', async (c) => {
  // The message's id makes the first answer the only one, however often the link is clicked.
  const isFirst = await runtime
    .get(c.req.param('id'))
    .send('answer', Answer.parse(await c.req.json()), { id: 'answer' });
  return isFirst ? c.json({ stored: true }, 202) : c.json({ error: 'This request is already settled.' }, 409);
});

app.onError((error, c) => {
  const isBadBody = error instanceof ZodError || error instanceof SyntaxError;
  const status = error instanceof PawlError ? STATUSES[error.code] : undefined;
  return c.json({ error: error.message }, isBadBody ? 400 : (status ?? 500));
});

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`Listening on http://127.0.0.1:${port}`),
);
