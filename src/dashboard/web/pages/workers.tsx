import { type Fleet, UNSERVED_COUNT_LIMIT, type UnservedLine, type WorkerLine } from '../../protocol.js';
import { useLive } from '../api.js';
import { capped, number } from '../format.js';
import { Empty, Heading, Loaded, RunId, Table } from '../ui/parts.js';
import { Moment } from '../ui/time.js';

function Workers({ workers }: { workers: WorkerLine[] }) {
  if (workers.length === 0) {
    return (
      <Empty title="No worker is alive">
        Runs stay stored until one is. A worker is any process that calls <code>createRuntime</code> with this app and
        its workflows.
      </Empty>
    );
  }
  return (
    <Table name="workers" columns={['Process', 'Workflows', 'Runs loaded', 'Started', 'Heartbeat']}>
      {workers.map(({ id, host, pid, workflows, runs, startedAt, seenAt, silent }) => (
        <tr key={id}>
          <td class="lead">
            <span class="mono">{host}</span>
            <small>pid {pid}</small>
          </td>
          <td class="tags">
            {workflows.map(({ workflow, version }) => (
              <span key={`${version} ${workflow}`} class="tag">
                {workflow} v{version}
              </span>
            ))}
          </td>
          <td data-label="Runs loaded">{number(runs)}</td>
          <td data-label="Started">
            <Moment at={startedAt} />
          </td>
          <td data-label="Heartbeat">
            <Moment at={seenAt} />
            {silent && <span class="problem"> past its lease</span>}
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Unserved({ unserved }: { unserved: UnservedLine[] }) {
  if (unserved.length === 0) return <Empty title="None">Every unended run has a worker that can take it.</Empty>;
  return (
    <Table name="unserved" columns={['Workflow', 'Runs', 'One of them', 'What to do']}>
      {unserved.map(({ workflow, version, count, runId, started }) => (
        <tr key={runId}>
          <td class="lead">
            {workflow} <span class="muted">v{version}</span>
          </td>
          <td data-label="Runs">{capped(count, UNSERVED_COUNT_LIMIT)}</td>
          <td data-label="One of them">
            <RunId id={runId} />
          </td>
          <td class="muted">
            {started
              ? 'Start a worker with the steps that they began with, or cancel and retry them on the newest definition.'
              : 'Start a worker that has this workflow and version.'}
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function WorkersPage() {
  return (
    <>
      <Heading title="Workers">The processes that execute this app's runs.</Heading>
      <Loaded live={useLive<Fleet>('workers')}>
        {({ workers, unserved }) => (
          <>
            <div class="card">
              <Workers workers={workers} />
            </div>
            <h2>Runs that lack a definition</h2>
            <div class="card">
              <Unserved unserved={unserved} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
