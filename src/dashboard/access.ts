import { createHash, timingSafeEqual } from 'node:crypto';
import { invalid } from '../base/errors.js';

const MAX_TOKEN_LENGTH = 512;

/** Space around it is dropped, as a token read from a file ends in a newline. The message never shows it. */
export function checkToken(given: unknown): string | undefined {
  if (given === undefined) return undefined;
  const token = typeof given === 'string' ? given.trim() : '';
  if (token.length <= MAX_TOKEN_LENGTH && /^[ -~]+$/.test(token)) return token;
  throw invalid(`"token" must be 1 to ${MAX_TOKEN_LENGTH} printable ASCII characters, so that it fits an HTTP header.`);
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function isToken(offered: string | undefined, token: string): boolean {
  return offered !== undefined && timingSafeEqual(digest(offered), digest(token));
}

export function bearerOf(request: Request): string | undefined {
  return /^bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
}

/**
 * Whether a page of another origin made the request. A browser's own verdict comes first, because it stays true behind
 * a proxy that rewrites Host. A request with neither header is from a program, which no page can steer.
 */
export function isCrossOrigin({ headers, url }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  if (site !== null) return site !== 'same-origin' && site !== 'none';
  const origin = headers.get('origin');
  if (origin === null) return false;
  return !URL.canParse(origin) || new URL(origin).host !== (headers.get('host')?.toLowerCase() ?? new URL(url).host);
}
