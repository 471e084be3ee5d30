import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/errors.js';
import { openRuntime } from '../support/runtime.js';
import { expectProblem, record, serve } from './support.js';

/** `fetch` does not let its caller choose the Host header. */
async function statusWith(url, headers) {
  const [response] = await once(get(`${url}api/runs`, { headers, agent: false }), 'response');
  response.resume();
  return response.statusCode;
}

test('it listens on loopback, and without a token answers only to loopback names', async () => {
  const { url } = await serve(await openRuntime());
  const { hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  for (const name of ['127.0.0.1', 'LocalHost', '[::1]'])
    expect(await statusWith(url, { host: `${name}:${port}` }), name).toBe(200);
  for (const name of ['other.example', '127.0.0.1.other.example', 'localhost.other.example']) {
    expect(await statusWith(url, { host: `${name}:${port}` }), name).toBe(403);
  }
});

test('with a token it answers to any name, as behind a proxy', async () => {
  const { url } = await serve(await openRuntime(), { token: 's3cret' });
  expect(await statusWith(url, { host: 'ops.example' })).toBe(401);
  expect(await statusWith(url, { host: 'ops.example', authorization: 'Bearer s3cret' })).toBe(200);
});

test('an open address without a token, a taken port and an unknown option are refused', async () => {
  const runtime = await openRuntime();
  const port = Number(new URL((await serve(runtime)).url).port);
  await expectRefusal(serve(runtime, { host: '0.0.0.0' }), 'INVALID_ARGUMENT', 'needs a token');
  await expectRefusal(serve(runtime, { port }), 'INVALID_ARGUMENT', 'in use');
  await expectRefusal(serve(runtime, { prot: 1 }), 'INVALID_ARGUMENT', 'Did you mean "port"');
});

test('an oversized body gets its refusal over a real connection, and the server goes on', async () => {
  const { url } = await serve(await openRuntime());
  const post = (body) => fetch(`${url}api/reports`, { method: 'POST', body, duplex: 'half' });
  const large = ' '.repeat(5_000_000);
  await expectProblem(post(large), 413, 'TOO_LARGE');
  await expectProblem(post(new Blob([large]).stream()), 413, 'TOO_LARGE');
  expect(await (await post(JSON.stringify(record('a')))).json()).toEqual({ status: 'succeeded', applied: true });
});

test('close frees the port, though a connection is open', async () => {
  const runtime = await openRuntime();
  const first = await serve(runtime);
  await (await fetch(first.url)).text();
  await first.close();
  expect((await serve(runtime, { port: Number(new URL(first.url).port) })).url).toBe(first.url);
});
