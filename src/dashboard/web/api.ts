import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../protocol.js';

export type Params = Record<string, string | number | undefined>;

const POLL_MS = 1000;
const TIMEOUT_MS = 30_000;
/** A slow answer is asked for less often, so that an open page takes at most a fifth of the server's time. */
const REST_FACTOR = 4;
const REFRESH = 'pawl:refresh';

const root = location.pathname.replace(/\/+$/, '');
const TOKEN_KEY = `pawl:token:${root}`;

export class ApiError extends Error {
  readonly code: string;

  constructor({ code, message }: Problem['error']) {
    super(message);
    this.code = code;
  }
}

/** Storage can be switched off, and then a setting lasts as long as the page. */
export function setting(key: string): { get(): string | null; set(value: string): void } {
  let fallback: string | null = null;
  return {
    get() {
      try {
        return fallback ?? localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, value);
      } catch {
        fallback = value;
      }
    },
  };
}

export const token = setting(TOKEN_KEY);

/** Takes `?token=` out of the address, so that links can be shared without it. */
export function adoptToken(): void {
  const url = new URL(location.href);
  const given = url.searchParams.get('token');
  if (given === null) return;
  token.set(given);
  url.searchParams.delete('token');
  history.replaceState(null, '', url);
}

export function toQuery(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  return given.length === 0 ? '' : `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

function problemIn(text: string, status: number): Problem['error'] {
  const unexplained = { code: 'HTTP', message: `The server answered with status ${status}.` };
  try {
    return (JSON.parse(text) as Problem).error.message ? (JSON.parse(text) as Problem).error : unexplained;
  } catch {
    return unexplained;
  }
}

async function request(route: string, body?: string): Promise<string> {
  // A header cannot carry other characters, and no token has them.
  const bearer = token.get()?.replace(/[^ -~]/g, '?');
  const headers = { ...(bearer && { authorization: `Bearer ${bearer}` }), 'content-type': 'application/json' };
  const init = {
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: 'POST', body }),
  };
  const { response, text } = await fetch(`${location.origin}${root}/api/${route}`, init)
    .then(async (response) => ({ response, text: await response.text() }))
    .catch(() => {
      throw new ApiError({ code: 'OFFLINE', message: 'The server cannot be reached.' });
    });
  if (!response.ok) throw new ApiError(problemIn(text, response.status));
  return text;
}

/** Makes everything on the page ask again now. */
export function refresh(): void {
  dispatchEvent(new Event(REFRESH));
}

/** Text is sent as it is. */
export async function post<T>(route: string, params: Params, body: object | string): Promise<T> {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const answer = JSON.parse(await request(route + toQuery(params), text)) as T;
  refresh();
  return answer;
}

export interface Live<T> {
  /** The last good answer; it stays through an error. */
  data?: T | undefined;
  error?: ApiError | undefined;
}

/** Asks again and again while the page is visible. `data` keeps its identity for as long as the answer is the same. */
export function useLive<T>(route: string, params: Params = {}, pollMsFor?: (data: T) => number | undefined): Live<T> {
  const url = route + toQuery(params);
  const [state, setState] = useState<Live<T> & { url?: string }>({});
  const pace = useRef(pollMsFor);
  useEffect(() => {
    let timer: number | undefined;
    let turn = 0;
    let last: { text: string; data: T } | undefined;
    let hasFailed = false;
    async function poll(): Promise<void> {
      clearTimeout(timer);
      if (document.hidden && turn > 0) return;
      const mine = ++turn;
      const startedAt = performance.now();
      const answer = await request(url)
        .then((text) => (text === last?.text ? last : { text, data: JSON.parse(text) as T }))
        .catch((error: ApiError) => error);
      if (mine !== turn) return;
      if (answer instanceof Error) setState({ url, data: last?.data, error: answer });
      else if (hasFailed || answer !== last) {
        last = answer;
        setState({ url, data: answer.data });
      }
      hasFailed = answer instanceof Error;
      const restMs = Math.min((performance.now() - startedAt) * REST_FACTOR, TIMEOUT_MS);
      timer = setTimeout(poll, Math.max((last && pace.current?.(last.data)) ?? POLL_MS, restMs));
    }
    void poll();
    addEventListener(REFRESH, poll);
    document.addEventListener('visibilitychange', poll);
    return () => {
      turn++;
      clearTimeout(timer);
      removeEventListener(REFRESH, poll);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [url]);
  return state.url === url ? state : {};
}

/** A write that a form makes: whether it is under way, and why it failed. */
export function useAction(): { isBusy: boolean; problem: string | undefined; act(work: () => Promise<void>): void } {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const act = useCallback((work: () => Promise<void>) => {
    setBusy(true);
    setProblem(undefined);
    work()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  }, []);
  return { isBusy, problem, act };
}
