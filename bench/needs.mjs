// What a measurement may need beside Pawl. Each need gives what it adds to a row of `measure`, and how to undo it.
import { startPostgres } from '../test/support/postgres-server.mjs';
import { measure } from './measure.mjs';
import { installPeers } from './peers/install.mjs';
import { startRedis } from './peers/redis-server.mjs';

const providers = {
  peers: installPeers,
  async redis() {
    const { port, remove } = await startRedis();
    return { settings: { REDIS_PORT: String(port) }, remove };
  },
  async postgres() {
    const { url, remove } = await startPostgres(['shared_buffers=1GB', 'max_wal_size=4GB']);
    return { settings: { POSTGRES_URL: url }, remove };
  },
  node22() {
    const node = process.env.NODE22 ?? (Number.parseInt(process.versions.node, 10) >= 22 && process.execPath);
    if (!node) throw new Error('Run this with Node 22, or name its program in NODE22.');
    return { node };
  },
};

async function provide(need) {
  try {
    return (await providers[need]()) ?? {};
  } catch (error) {
    return { missing: error.message };
  }
}

/**
 * `measure`, for rows that may list `needs`. Servers are started first and removed afterwards. A row whose need cannot
 * be met is not measured, and gives `{ missing }`, which says what to do.
 */
export async function measureWithNeeds(rows) {
  const provided = {};
  for (const need of new Set(Object.values(rows).flatMap(({ needs = [] }) => needs))) {
    provided[need] = await provide(need);
  }
  const [ready, unmet] = [{}, {}];
  for (const [label, { needs = [], ...row }] of Object.entries(rows)) {
    const given = needs.map((need) => provided[need]);
    const { missing, node } = Object.assign({}, ...given);
    const settings = Object.assign({}, ...given.map((each) => each.settings), row.settings);
    if (missing) unmet[label] = { missing };
    else ready[label] = { ...row, node, settings };
  }
  try {
    return { ...measure(ready), ...unmet };
  } finally {
    for (const { remove } of Object.values(provided)) await remove?.();
  }
}
