import { Hono } from 'hono';
import { checkBoolean, checkOptions, mustBe } from '../base/checks.js';
import { quote } from '../base/errors.js';
import { PawlRuntime } from '../runtime/runtime.js';
import type { Runtime } from '../runtime/types.js';
import { bearerOf, checkToken, isCrossOrigin, isToken } from './access.js';
import { readRoutes } from './read-routes.js';
import { errorResponse, Refusal } from './refusal.js';
import { writeRoutes } from './write-routes.js';

export interface DashboardOptions {
  /** What the paths that the handler receives start with, such as `'/admin/pawl'`. Default `'/'`. */
  basePath?: string | undefined;
  /** Required of every request, as `Authorization: Bearer TOKEN`. The page asks for it. */
  token?: string | undefined;
  /** Refuses every change, and reports. Default false. */
  readOnly?: boolean | undefined;
}

export type Dashboard = (request: Request) => Promise<Response>;

const HEADERS = { 'cache-control': 'no-store', 'referrer-policy': 'same-origin', 'x-content-type-options': 'nosniff' };

/** Spelt as a request's URL spells it, with no slash at the end. */
function toPrefix(basePath: unknown): string {
  if (typeof basePath !== 'string' || /[?#\\]|:\/\//.test(basePath)) {
    throw mustBe('"basePath"', "a path such as '/admin/pawl'", basePath);
  }
  return new URL(`http://host/${basePath.trim().replace(/^\/+/, '')}`).pathname.replace(/\/+$/, '');
}

/** Nothing answers outside the prefix, since that may be all that the app's own sign-in guards. */
function routeOf(request: Request, prefix: string): string {
  const path = new URL(request.url).pathname.replace(/\/$/, '');
  if (path === prefix) return '/';
  return path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : '/outside';
}

function noRoute(request: Request, prefix: string): Refusal {
  const { method, url } = request;
  const remedy = routeOf(request, prefix).startsWith('/api/')
    ? 'Check the path, and the method: GET reads, and POST writes.'
    : `"basePath" is ${quote(prefix || '/')}; it must be the start of the paths that the handler receives.`;
  return new Refusal(404, 'NOT_FOUND', `There is no route ${method} ${quote(new URL(url).pathname)}. ${remedy}`);
}

export function routesOf(runtime: Runtime, options?: DashboardOptions): Dashboard {
  const engine = PawlRuntime.engineOf(runtime);
  if (!engine) throw mustBe("A dashboard's runtime", 'what createRuntime resolves to', runtime);
  const given = checkOptions("the dashboard's options", options, ['basePath', 'token', 'readOnly']);
  const prefix = toPrefix(given.basePath ?? '');
  const token = checkToken(given.token);
  const readOnly = checkBoolean('"readOnly"', given.readOnly ?? false);
  const admits = (offered: string | undefined): boolean => token === undefined || isToken(offered, token);

  const app = new Hono({ getPath: (request) => routeOf(request, prefix) });
  app.use(async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.res.headers.set(name, value);
  });
  // The page holds no data. It is also the body of the refusal, since it is what asks for the token.
  app.get('/', async ({ req }) => {
    const { html, policy } = await import('#dashboard-page');
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy };
    if (admits(bearerOf(req.raw) ?? req.query('token'))) return new Response(html, { headers });
    return new Response(html, { status: 401, headers: { ...headers, 'www-authenticate': 'Bearer' } });
  });
  app.use(({ req }, next) => {
    if (isCrossOrigin(req.raw))
      throw new Refusal(403, 'CROSS_ORIGIN', 'Requests from pages of other origins are refused.');
    if (!admits(bearerOf(req.raw))) {
      throw new Refusal(
        401,
        'UNAUTHORIZED',
        'The token is missing or wrong. Send it as "Authorization: Bearer TOKEN".',
      );
    }
    if (readOnly && req.method !== 'GET' && req.method !== 'HEAD') {
      throw new Refusal(403, 'READ_ONLY', 'This dashboard is read-only.');
    }
    return next();
  });
  app.route('/api', readRoutes(runtime, engine, readOnly));
  app.route('/api', writeRoutes(runtime, engine));
  app.notFound(({ req }) => errorResponse(noRoute(req.raw, prefix)));
  app.onError(errorResponse);
  return async (request) => app.fetch(request);
}
