import { setTimeout } from 'node:timers/promises';
import { createRuntime } from 'pawl';
import { BOUNDS, TINY_BOUNDS } from '../../dist/src/base/bounds.js';
import { SqlStore } from '../../dist/src/store/sql-store.js';
import { defineWide, ITEMS } from './maps-workflows.mjs';
import { execute } from './writing.mjs';

/** Leaves a large map in each of its stages, each in an app of its own. */
export async function writeMaps(database) {
  const usual = { ...BOUNDS };
  Object.assign(BOUNDS, TINY_BOUNDS);

  /** A worker that does `act`, and commits no more once the app's run has one of `rows`. */
  async function stopAt(app, rows, act = () => {}) {
    const found = `SELECT 1 FROM ${rows} AND run IN (
      SELECT r.key FROM pawl_run r JOIN pawl_app a ON a.id = r.app WHERE a.name = '${app}')`;
    const { open } = SqlStore;
    await new Promise((stopped, failed) => {
      SqlStore.open = async (...args) => {
        SqlStore.open = open;
        const store = await SqlStore.open(...args);
        store.commit = async (batch) => {
          const receipt = await SqlStore.prototype.commit.call(store, batch);
          return (await execute(database, found)).length > 0 ? new Promise(() => stopped()) : receipt;
        };
        return store;
      };
      createRuntime({ app, database, lease: '1s', workflows: [defineWide(true)] })
        .then((runtime) => {
          runtime.on('warning', () => {});
          return act(runtime);
        })
        .catch(failed);
    });
  }
  const inStage = (stage) => `pawl_step WHERE detail LIKE '%"stage":"${stage}"%'`;
  const start = (runtime) => runtime.start('wide', null, { id: 'wide' });
  async function settled(runtime) {
    const run = await start(runtime);
    const isSettled = ({ succeeded, waiting } = {}) => succeeded === waiting && succeeded + waiting === ITEMS.length;
    while (!isSettled((await run.inspect()).steps[0]?.items)) await setTimeout(5);
    return run;
  }
  const cancel = async (runtime) => (await settled(runtime)).cancel();

  await stopAt('map-storing', `pawl_step WHERE item >= 0`, start);
  await stopAt('map-discarding', `pawl_step WHERE item >= 4`, start);
  await stopAt('map-discarding', inStage('discarding'));
  await stopAt('map-open', 'pawl_item_wait WHERE item >= 3', start);
  await stopAt('map-sweeping', 'pawl_sweep WHERE 1 = 1', cancel);
  await stopAt('map-copying', inStage('copying'), async (runtime) => {
    await cancel(runtime);
    await runtime.get('wide').retry({ id: 'again' });
  });
  Object.assign(BOUNDS, usual);
}
