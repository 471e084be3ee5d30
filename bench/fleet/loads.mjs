// What each worker of a fleet runs. Every load does the chain's sum, with ten bodies to a run.
import { env } from '../harness.mjs';

export const IN_FLIGHT = env('IN_FLIGHT', 100);
const TENANTS = env('TENANTS', 20);

/** `claim` gives the limit that every step of a worker's nth run claims. */
export const loads = {
  plain: {},
  'own-tenants': {
    limits: { 'tenant:*': { max: env('LIMIT', 5) } },
    claim: (worker, n) => `tenant:${worker}-${n % TENANTS}`,
  },
  'shared-tenants': {
    limits: { 'tenant:*': { max: env('LIMIT', 5) } },
    claim: (_worker, n) => `tenant:${n % TENANTS}`,
  },
  children: { hasChildren: true },
  'one-limit': { limits: { shared: { max: env('LIMIT', 50) } }, claim: () => 'shared' },
};
