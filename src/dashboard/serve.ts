import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv4, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { checkInteger, checkName, checkOptions } from '../base/checks.js';
import { invalid, messageOf, PawlError, quote } from '../base/errors.js';
import type { Runtime } from '../runtime/types.js';
import { errorResponse, Refusal } from './refusal.js';
import { Reopener } from './reopen.js';
import { type Dashboard, type DashboardOptions, routesOf } from './routes.js';

const DEFAULT_PORT = 7295;

export interface ServeOptions extends Omit<DashboardOptions, 'basePath'> {
  /** Default `'127.0.0.1'`. Any address but a loopback one needs a token. */
  host?: string | undefined;
  /** Default 7295; 0 takes any free port. */
  port?: number | undefined;
}

export interface DashboardServer {
  readonly url: string;
  close(): Promise<void>;
}

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}

/** Without this, any site could point a name of its own at 127.0.0.1, and so become the dashboard's origin. */
function forLoopbackNames(dashboard: Dashboard): Dashboard {
  return async (request) => {
    const { hostname } = new URL(request.url);
    if (isLoopback(withoutBrackets(hostname))) return dashboard(request);
    const message = `Without a token, the dashboard answers only to localhost, not to ${quote(hostname)}.`;
    return errorResponse(new Refusal(403, 'FORBIDDEN_HOST', message));
  };
}

export async function serveDashboard(runtime: Runtime, options: ServeOptions = {}): Promise<DashboardServer> {
  checkOptions("the server's options", options, ['host', 'port', 'token', 'readOnly']);
  const { token, readOnly } = options;
  const host = withoutBrackets(
    checkName('The host', options.host ?? '127.0.0.1')
      .trim()
      .toLowerCase(),
  );
  const port = checkInteger('The port', options.port ?? DEFAULT_PORT, 0, 65_535);
  if (token === undefined && !isLoopback(host)) {
    throw invalid(
      `Other machines may reach ${quote(host)}, so the dashboard needs a token there. Give one, or use 127.0.0.1.`,
    );
  }
  const { dashboard } = new Reopener(runtime, (opened) => routesOf(opened, { token, readOnly }), true);
  const handler = token === undefined ? forLoopbackNames(dashboard) : dashboard;
  const server = createServer(getRequestListener(handler, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'the port is in use. Choose another, or 0 for any free one.' : messageOf(cause);
    throw new PawlError('INVALID_ARGUMENT', `Cannot listen on ${quote(host)}, port ${port}: ${reason}`, { cause });
  }
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
