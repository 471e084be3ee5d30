import { workflow } from 'pawl';
import { expect, test } from 'vitest';
import { echo, flakyPayment, startWaiting } from '../dashboard/support.js';
import { range } from '../support/runs.js';
import { gate } from '../support/runtime.js';
import { button, details, link, lists, node, openApp, runIds, runStatus, shows } from './support.js';

const hasStatus = (box, status) => box.getByRole('img', { name: status, exact: true }).waitFor();

test('a run is followed from the list to its end, with no reload', async () => {
  const [fetched, resized] = [gate(), gate()];
  const album = workflow('album', (flow) => {
    const photos = flow.step('fetch', async ({ progress }) => {
      progress('halfway');
      await fetched.opened;
      return ['a', 'b', 'c'];
    });
    return flow.map('resize', { needs: photos, items: ({ needs }) => needs }, async ({ item }) => {
      if (item === 'c') await resized.opened;
      return `${item}.webp`;
    });
  });
  const { runtime, page, visit } = await openApp({ workflows: [album] });
  await visit('runs');
  await page.getByText('No runs yet').waitFor();
  await runtime.start(album, null, { id: 'holiday' });
  await link(page, 'holiday').click();

  await hasStatus(node(page, 'fetch'), 'running');
  await hasStatus(node(page, 'resize'), 'pending');
  await node(page, 'fetch').click();
  await shows(details(page), 'halfway');
  fetched.open();
  await hasStatus(node(page, 'fetch'), 'succeeded');
  await shows(node(page, 'resize'), '2 of 3 items');
  resized.open();
  await shows(runStatus(page), 'succeeded');

  await node(page, 'resize').click();
  await link(page, 'resize[2]').click();
  await shows(details(page), '"c.webp"');
  await link(page, 'Timeline').click();
  await lists(page.locator('.timeline .name'), ['fetch', 'resize']);
});

test('a waiting run says why, and is answered', async () => {
  const { runtime, page, visit } = await openApp();
  const run = await startWaiting(runtime);
  await visit('run', { id: run.id, step: 'ask' });
  await shows(page.locator('.run > .notice'), 'Waiting for the message decision');
  await shows(page.getByRole('region', { name: 'Durable calls' }), 'notified');
  await button(page, 'Send message').click();
  await page.getByLabel('Payload').fill('{approved');
  await button(page, 'Send').click();
  await shows(page.getByRole('alert'), 'not JSON');
  await page.getByLabel('Payload').fill('{ "approved": true, "by": 9007199254740993 }');
  await button(page, 'Send').click();
  expect(await run.result()).toEqual({ approved: true, by: 9007199254740993n });
  await shows(runStatus(page), 'succeeded');
});

test('an unended run says when no worker is alive', async () => {
  const { runtime, page, visit } = await openApp();
  const run = await startWaiting(runtime);
  await visit('run', { id: run.id });
  await lists(page.locator('.run > .notice'), ['Waiting for the message decision.']);
  await runtime.close();
  await shows(page.locator('.run > .notice').first(), 'No worker is alive');
});

test('a failed run shows its error, and its retry keeps what succeeded', async () => {
  const { payment, entered } = flakyPayment();
  const { runtime, page, visit } = await openApp({ workflows: [payment] });
  await runtime.start(payment, null, { id: 'first' });
  await visit('run', { id: 'first' });
  await link(page, 'charge').click();
  await shows(details(page), 'FatalError Card declined');
  await button(page, 'Retry').click();
  await button(page, 'Start the retry').click();
  await shows(runStatus(page), 'succeeded');
  expect(entered).toEqual(['quote', 'charge', 'charge']);
  await link(page, 'first').click();
  await shows(page.locator('.run-facts'), 'Retried as');
  expect(await button(page, 'Retry').count()).toBe(0);
});

test('a run is found, opened and cancelled by keyboard alone', async () => {
  const { runtime, page, visit } = await openApp();
  const run = await startWaiting(runtime, 'order-1042');
  await startWaiting(runtime, 'order-1043');
  async function choose(target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(':focus'))); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  await visit('runs');
  await lists(runIds(page), ['order-1043', 'order-1042']);
  await page.keyboard.type('/1042');
  await lists(runIds(page), ['order-1042']);
  await choose(link(page, 'order-1042'));
  await choose(node(page, 'ask'));
  await shows(details(page), 'Durable calls');
  await page.keyboard.press('Escape');
  await shows(details(page).locator('h2'), 'Run');
  await choose(button(page, 'Cancel run'));
  await page.getByLabel('Reason').waitFor();
  await page.keyboard.type('Duplicate\n');
  await shows(runStatus(page), 'cancelled');
  expect((await run.inspect()).error.message).toContain('Duplicate');
});

test('a parent and its child link to each other', async () => {
  const parent = workflow('parent', (flow) => flow.step('call', ({ child }) => child('kid', echo, 1)));
  const { runtime, page, visit } = await openApp({ workflows: [parent, echo] });
  await runtime.start(parent, null, { id: 'mother' });
  await visit('run', { id: 'mother' });
  await page.getByRole('region', { name: 'Children' }).getByRole('link').click();
  await node(page, 'say').waitFor();
  await link(page, 'mother').click();
  await shows(page.locator('h1'), 'mother');
});

test('the graph zooms, pans and fits again, and a drag chooses no step', async () => {
  const { runtime, page, visit } = await openApp();
  await visit('run', { id: (await startWaiting(runtime)).id });
  const place = () => node(page, 'ask').boundingBox();
  const start = await place();
  await page.mouse.move(start.x + 20, start.y + 20);
  await page.mouse.down();
  await page.mouse.move(start.x + 120, start.y + 70, { steps: 3 });
  await page.mouse.up();
  expect(await place()).toMatchObject({ x: expect.closeTo(start.x + 100, 0), y: expect.closeTo(start.y + 50, 0) });
  expect(page.url()).not.toContain('step=');
  await button(page, 'Zoom in').click();
  expect((await place()).width).toBeGreaterThan(start.width);
  await button(page, 'Fit').click();
  expect(await place()).toEqual(start);
});

test('two thousand steps fold into a few boxes, and each can still be reached', async () => {
  const wide = workflow('wide', (flow) => {
    const tiles = range(2000).map((at) => flow.step(`tile-${at}`, () => `pixels of ${at}`));
    flow.step('mosaic', { needs: tiles }, () => 'done');
  });
  const { runtime, page, visit } = await openApp({ workflows: [wide], durability: 'process' });
  await (await runtime.start(wide, null, { id: 'w' })).result();
  await visit('run', { id: 'w' });
  await lists(page.locator('.node strong'), ['tile-*', 'mosaic']);
  await node(page, 'tile-*').click();
  await page.getByLabel('Find a step').fill('1999');
  await link(page, 'tile-1999').click();
  await shows(details(page), 'pixels of 1999');
  await link(page, 'Timeline').click();
  await page.locator('.rows').evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  await shows(page.locator('.timeline a.row').last(), 'mosaic');
  expect(await page.locator('.timeline a.row').count()).toBeLessThan(100);
});
