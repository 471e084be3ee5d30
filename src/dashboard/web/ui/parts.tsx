import type { ComponentChildren } from 'preact';
import type { Claimant } from '../../protocol.js';
import type { Live } from '../api.js';
import { stepLabel } from '../format.js';
import { link, runLink, useTitle } from '../route.js';

type Parent = { children?: ComponentChildren };

export function Heading({ title, children }: Parent & { title: string }) {
  useTitle(title);
  return (
    <header class="heading">
      <h1>{title}</h1>
      <p>{children}</p>
    </header>
  );
}

export function Empty({ title, children }: Parent & { title: string }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Notice({ tone, children }: Parent & { tone: 'waiting' | 'failed' | 'cancelled' }) {
  return (
    <div class="notice" data-status={tone} role="status">
      {children}
    </div>
  );
}

/** Shows the last good answer for as long as there is one; the frame tells when the server is gone. */
export function Loaded<T>({
  live: { data, error },
  children,
}: {
  live: Live<T>;
  children(data: T): ComponentChildren;
}) {
  if (data !== undefined && error?.code !== 'NOT_FOUND') {
    return (
      <>
        {error && error.code !== 'OFFLINE' && <Notice tone="failed">This may be out of date. {error.message}</Notice>}
        {children(data)}
      </>
    );
  }
  if (!error) return <div class="empty loading">Loading…</div>;
  if (error.code !== 'NOT_FOUND') return <Empty title="This cannot be shown">{error.message}</Empty>;
  return (
    <Empty title="Not found">
      {error.message} <a href={link('runs')}>See all runs</a>
    </Empty>
  );
}

/** On a narrow screen each row becomes a card, whose cells are labelled by their `data-label`. */
export function Table({ columns, name, children }: Parent & { name: string; columns: string[] }) {
  return (
    <table class={name}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Section({ title, children }: Parent & { title: string }) {
  return (
    <section class="section" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Fact({ label, children }: Parent & { label: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A name that does not fit loses its start, since long names tend to differ at their ends. */
export function Name({ text }: { text: string }) {
  return (
    <span class="keep-end">
      <bdi>{text}</bdi>
    </span>
  );
}

export function RunId({ id }: { id: string }) {
  return (
    <a class="mono" href={runLink(id)}>
      {id}
    </a>
  );
}

export function Who({ claimant: { runId, step, index, host, pid } }: { claimant: Claimant }) {
  if (runId === undefined) return <span>{host === undefined ? 'a process' : `process ${pid} on ${host}`}</span>;
  return (
    <a class="mono" href={runLink(runId, { step, index })}>
      {runId}
      {step !== undefined && ` › ${stepLabel({ name: step, index })}`}
    </a>
  );
}

export function commas(parts: ComponentChildren[]): ComponentChildren {
  return parts.flatMap((part, at) => (at === 0 ? [part] : [', ', part]));
}
