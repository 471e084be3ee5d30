import type { Cancel } from '../base/env.js';
import type { RunActor } from './run-actor.js';

/** Wakes a loaded run at a stored deadline. */
export interface Alarm {
  readonly at: number;
  readonly cancel: Cancel;
}

function addAlarm(run: RunActor, at: number, decide: () => void, whenDue: (ring: () => void) => void): Alarm {
  const ring = (): void => run.post(() => void (run.alarms?.delete(alarm) && decide()));
  const alarm: Alarm = { at, cancel: run.host.alarm(at, () => whenDue(ring)) };
  run.alarms ??= new Set();
  run.alarms.add(alarm);
  return alarm;
}

export function setAlarm(run: RunActor, at: number, decide: () => void): Alarm {
  return addAlarm(run, at, decide, (ring) => ring());
}

/** Rings only once the run has been given every message that other processes stored before `at`. */
export function setAlarmBehindMail(run: RunActor, at: number, decide: () => void): Alarm {
  return addAlarm(run, at, decide, (ring) => {
    // A commit's mail is delivered just after its writes are told of it.
    const done = (): void => queueMicrotask(ring);
    run.host.committer.submit<'attend'>({ seal: () => ({ kind: 'attend' }), done, failed: done });
  });
}

export function clearAlarm(run: RunActor, holder: { alarm: Alarm | undefined }): void {
  if (!holder.alarm) return;
  holder.alarm.cancel();
  run.alarms?.delete(holder.alarm);
  holder.alarm = undefined;
}

export function soonestAlarm(run: RunActor): number | null {
  let soonest = Infinity;
  for (const { at } of run.alarms ?? []) soonest = Math.min(soonest, at);
  return soonest === Infinity ? null : soonest;
}
