import type { Runtime } from '../runtime/types.js';
import { Reopener } from './reopen.js';
import { type Dashboard, type DashboardOptions, routesOf } from './routes.js';

export type { Dashboard, DashboardOptions };

/** The dashboard and its HTTP routes, as a handler for any server that speaks `Request` and `Response`. */
export function createDashboard(runtime: Runtime, options?: DashboardOptions): Dashboard {
  return new Reopener(runtime, (opened) => routesOf(opened, options), false).dashboard;
}
