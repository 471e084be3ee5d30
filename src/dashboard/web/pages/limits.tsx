import type { Claimant, LimitDetail, LimitLine, LimitList } from '../../protocol.js';
import { useLive } from '../api.js';
import { duration, number, plural } from '../format.js';
import { link } from '../route.js';
import { Empty, Heading, Loaded, Section, Table, Who } from '../ui/parts.js';

const COLUMNS = ['Limit', 'In use', 'Rate', 'Waiting'];

function Claimants({ title, claimants, count }: { title: string; claimants: Claimant[]; count: number }) {
  return (
    <Section title={title}>
      {count === 0 && <p class="hint">None.</p>}
      <ol class="lines">
        {claimants.map((claimant, at) => (
          <li key={at}>
            <Who claimant={claimant} />
            <span class="end">{plural(claimant.slots, 'slot')}</span>
          </li>
        ))}
      </ol>
      {count > claimants.length && <p class="hint">And {number(count - claimants.length)} more.</p>}
    </Section>
  );
}

function Detail({ name }: { name: string }) {
  return (
    <tr class="detail">
      <td colSpan={COLUMNS.length}>
        <Loaded live={useLive<LimitDetail>('limit', { name })}>
          {(limit) => (
            <div class="halves">
              <Claimants title="Holders" claimants={limit.holders} count={limit.holderCount} />
              <Claimants title="Waiters, in arrival order" claimants={limit.waiters} count={limit.waiting} />
            </div>
          )}
        </Loaded>
      </td>
    </tr>
  );
}

function Row({ limit: { name, max, rate, used, waiting }, isOpen }: { limit: LimitLine; isOpen: boolean }) {
  return (
    <>
      <tr>
        <td class="lead">
          <a class="mono cover fold" aria-expanded={isOpen} href={link('limits', { name: isOpen ? undefined : name })}>
            {name}
          </a>
          {max === 0 && <span class="tag">paused</span>}
          {name.endsWith('*') && <span class="tag">pattern</span>}
        </td>
        <td data-label="In use">
          {!!max && (
            <span class="meter" data-status={used >= max ? 'waiting' : 'running'}>
              <i style={{ width: `${Math.min(1, used / max) * 100}%` }} />
            </span>
          )}
          {number(used)} <span class="muted">{max !== undefined && `of ${number(max)}`}</span>
        </td>
        <td data-label="Rate">{rate ? `${number(rate.count)} per ${duration(rate.per)}` : '–'}</td>
        <td data-label="Waiting">{number(waiting)}</td>
      </tr>
      {isOpen && <Detail name={name} />}
    </>
  );
}

export function LimitsPage({ selected }: { selected: string | undefined }) {
  return (
    <>
      <Heading title="Limits">Shared by every process of this app. Open one to see who holds it and who waits.</Heading>
      <div class="card">
        <Loaded live={useLive<LimitList>('limits')}>
          {({ limits, total }) =>
            total === 0 ? (
              <Empty title="No limits">
                Declare them with the <code>limits</code> option of <code>createRuntime</code>, or with{' '}
                <code>pawl limits set</code>.
              </Empty>
            ) : (
              <>
                <Table name="limits" columns={COLUMNS}>
                  {limits.map((limit) => (
                    <Row key={limit.name} limit={limit} isOpen={limit.name === selected} />
                  ))}
                </Table>
                {total > limits.length && <p class="pager hint">These are the busiest of {plural(total, 'limit')}.</p>}
              </>
            )
          }
        </Loaded>
      </div>
    </>
  );
}
