import { useEffect, useState } from 'preact/hooks';
import { type Params, toQuery } from './api.js';

/** All that says what is shown lives in the address's fragment, so every view is a link under any mount path. */
export interface Route {
  readonly page: string;
  readonly params: Record<string, string | undefined>;
}

export function currentRoute(): Route {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page: page || 'runs', params: Object.fromEntries(new URLSearchParams(query)) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

export function link(page: string, params: Params = {}): string {
  return `#/${page}${toQuery(params)}`;
}

export function runLink(id: string, params: Params = {}): string {
  return link('run', { id, ...params });
}

export function go(href: string): void {
  location.hash = href;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pawl`;
  }, [title]);
}
