import { startPostgres } from './postgres-server.mjs';

/** Vitest's global setup for `npm run test:postgres`. */
export default async function setup() {
  if (process.env.PAWL_TEST_POSTGRES_URL) return;
  const server = await startPostgres(['max_connections=200']);
  process.env.PAWL_TEST_POSTGRES_URL = server.url;
  return server.remove;
}
