import { useEffect } from 'preact/hooks';
import type { Overview } from '../protocol.js';
import { type Live, setting, useLive } from './api.js';
import { LimitsPage } from './pages/limits.js';
import { RunsPage } from './pages/runs.js';
import { SchedulesPage } from './pages/schedules.js';
import { SignIn } from './pages/sign-in.js';
import { WorkersPage } from './pages/workers.js';
import { link, type Route, useRoute } from './route.js';
import { RunPage } from './run/page.js';
import { Empty, Loaded, Notice } from './ui/parts.js';

const OVERVIEW_POLL_MS = 2000;
const TABS = { runs: 'Runs', limits: 'Limits', workers: 'Workers', schedules: 'Schedules' };
const theme = setting('pawl:theme');

/** Until one is chosen, the system's theme holds. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get() ?? '';
}

function switchTheme(): void {
  const isDark = theme.get() ? theme.get() === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  theme.set(isDark ? 'light' : 'dark');
  applyTheme();
}

function Page({ route: { page, params }, overview }: { route: Route; overview: Overview }) {
  if (page === 'runs') return <RunsPage params={params} overview={overview} />;
  if (page === 'run') return <RunPage key={params.id} params={params} overview={overview} />;
  if (page === 'limits') return <LimitsPage selected={params.name} />;
  if (page === 'workers') return <WorkersPage />;
  if (page === 'schedules') return <SchedulesPage />;
  return (
    <Empty title="There is no such page">
      <a href={link('runs')}>See the runs</a>
    </Empty>
  );
}

function TopBar({ page, overview: { data, error } }: { page: string; overview: Live<Overview> }) {
  return (
    <header class="top">
      <a class="brand" href={link('runs')}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 1v3.5l7.8-.3-2.5 2.5L23 12h-3.5l.3 7.8-2.5-2.5L12 23v-3.5l-7.8.3 2.5-2.5L1 12h3.5l-.3-7.8 2.5 2.5zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z" />
        </svg>
        Pawl
      </a>
      <span class="app-name">{data?.app}</span>
      <nav aria-label="Pages">
        {Object.entries(TABS).map(([name, label]) => (
          <a key={name} href={link(name)} aria-current={name === (page === 'run' ? 'runs' : page) ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {data?.readOnly && <span class="tag">Read-only</span>}
      <span class="pulse" data-status={error ? 'failed' : 'succeeded'}>
        {error ? 'Offline' : 'Live'}
      </span>
      <button type="button" class="square" aria-label="Switch between light and dark" onClick={switchTheme}>
        ◐
      </button>
    </header>
  );
}

export function App() {
  const route = useRoute();
  const overview = useLive<Overview>('overview', {}, () => OVERVIEW_POLL_MS);
  useEffect(() => {
    scrollTo(0, 0);
  }, [route.page, route.params.id]);
  if (overview.error?.code === 'UNAUTHORIZED') return <SignIn />;
  return (
    <>
      <TopBar page={route.page} overview={overview} />
      <main class={route.page === 'run' ? 'wide' : undefined}>
        {overview.data && overview.error?.code === 'OFFLINE' && (
          <Notice tone="failed">
            The server cannot be reached. This is the last that it said; the page keeps trying.
          </Notice>
        )}
        <Loaded live={overview}>{(data) => <Page route={route} overview={data} />}</Loaded>
      </main>
    </>
  );
}
