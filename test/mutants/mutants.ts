import { LOCK_MUTANTS } from './locks.js';
import type { Mutant } from './mutant.js';

export const MUTANTS: Mutant[] = [
  // The five races.
  {
    name: 'a late report sends a finished record back to running',
    file: 'src/rules/reports.ts',
    from: 'if (isFinal(stored.status)) return false;',
    to: "if (isFinal(stored.status)) return report.status === 'running';",
  },
  {
    name: 'a join opens before its last need has ended',
    file: 'machines/fan-in.ts',
    from: 'context.met + 1 === context.required',
    to: 'true',
  },
  {
    name: 'a join forgets its arrivals on a takeover, and never runs',
    file: 'machines/fan-in.ts',
    from: 'stored ?? UNTOUCHED',
    to: 'UNTOUCHED',
  },
  {
    name: 'each waiter reads the result for itself',
    file: 'src/observe/results.ts',
    from: 'flight.waiters.add(waiter);',
    to: 'flight.waiters.add(waiter); void this.#read([id]);',
  },
  {
    name: 'a grant does not count the holders of its limit',
    file: 'src/store/operations/limits/waiters.ts',
    from: 'max - held',
    to: 'max',
  },
  {
    name: 'an attempt that came with a grant is not stored',
    file: 'src/store/operations/limits/grant.ts',
    from: 'yield* writeSteps(holds.map(firstAttempt));',
    to: '',
  },
  {
    name: "apps that share a database run each other's work",
    file: 'src/store/sqlite/render.ts',
    from: ".replaceAll('{app}',",
    to: ".replaceAll(/wake_at/.test(statement.text) ? 'app = {app}' : '{never}', 'app <> 0').replaceAll('{app}',",
  },
  // Ownership, commits and wake-ups.
  {
    name: 'the fence is dropped',
    file: 'src/store/operations/runs/changes.ts',
    from: 'selectLost(claims)',
    to: 'selectLost([])',
  },
  {
    name: "a child or a parent that rides another's commit counts though that is refused",
    file: 'src/store/operations/runs/put-down.ts',
    from: 'isLeaderRefused = refused.has(change);',
    to: 'isLeaderRefused = false;',
  },
  {
    name: 'an event is announced before its commit',
    file: 'src/run/steps/transitions.ts',
    from: 'run.journal.draft.events.push(stepEvent(',
    to: 'run.host.announce(stepEvent(',
  },
  {
    name: 'a run that is put down misses the message that came meanwhile',
    file: 'src/store/operations/runs/changes.ts',
    from: 'inbox > #seen',
    to: '1 = 0',
  },
  {
    name: 'a commit whose acknowledgement was lost is applied again',
    file: 'src/store/operations/fleet/processes.ts',
    from: "return 'repeat';",
    to: "return 'new';",
  },
  {
    name: 'a dead process keeps its slots',
    file: 'src/store/operations/fleet/processes.ts',
    from: 'if (!isDead) continue;',
    to: 'if (!isDead) continue; yield* handBack(transaction, process); continue;',
  },
  // The order of the backlog.
  {
    name: 'a worker forgets which fairness key had the last turn',
    file: 'src/ownership/claimer.ts',
    from: 'this.#lastTurns.set(priority, fairness);',
    to: 'void [priority, fairness];',
  },
  {
    name: 'a child queues by its own age',
    file: 'src/store/operations/runs/backlog.ts',
    from: "'coalesce(ancestor, parent, key)'",
    to: "'key'",
  },
  // Maps that are larger than their window.
  {
    name: "a map's items begin before its list is stored whole",
    file: 'src/run/maps/expand.ts',
    from: "askStore(run, window, () => ({ kind: 'store' }));\n    return;",
    to: `askStore(run, window, () => ({ kind: 'store' }));
      if (window.last >= run.host.bounds.pageItems) return;
      window.cursor = 0;
      const first = addItem(run, map, 0);
      first.storeInput(inputs[0]);
      schedule(run, first);
      first.isPlaced = true;
      map.items.placed++;
      move(run, first, 'READY');
      run.ready.push(first);
      return;`,
  },
  {
    name: 'a retry takes a list that was stored in part for the whole',
    file: 'src/run/lifecycle/adopt.ts',
    from: "['storing', 'discarding', 'listing']",
    to: "['listing']",
  },
  {
    name: 'a list whose storing was cut short by a crash is taken for the whole',
    file: 'src/run/lifecycle/restore.ts',
    from: "stored.stage === 'storing' ? { stage: 'discarding' } : stored).noteDeadline(deadline);",
    to: `stored.stage === 'storing' ? { ...stored, stage: 'open' } : stored).noteDeadline(deadline);
      if (stored.stage === 'storing') map.note({ unopened: true });`,
  },
  {
    name: 'a map succeeds when the items in its window have',
    file: 'src/run/maps/review.ts',
    from: 'if (items.unended === 0 &&',
    to: 'if ((items.unended === 0 || (items.counts.succeeded > 0 && items.loaded.size === 0)) &&',
  },
  {
    name: "the pages of a map's results are joined out of order",
    file: 'src/payloads/reading.ts',
    from: 'pages.push(',
    to: 'pages.unshift(',
  },
  {
    name: 'an item that waits does not count against maxInFlight',
    file: 'src/run/maps/items.ts',
    from: 'return placed + running + waiting;\n  }\n\n  get unended(): number {\n    return this.counts.pending +',
    to: 'return placed + running;\n  }\n\n  get unended(): number {\n    return this.counts.waiting + this.counts.pending +',
  },
  {
    name: 'a run whose map is partly stored stays in the queue of older workers',
    file: 'src/run/maps/expand.ts',
    from: 'if (!map.hasEnded) run.record.page();',
    to: '',
  },
  {
    name: 'the retry of a run whose map is partly cancelled is in the queue of older workers',
    file: 'src/store/schema/second.ts',
    from: "queue = '+' || queue",
    to: 'queue = queue',
  },
  {
    name: 'a sweep passes over items',
    file: 'src/store/operations/maps/sweep.ts',
    from: 'SET swept_to = #upTo',
    to: 'SET swept_to = #upTo + 1',
  },
  // Durable calls.
  {
    name: 'a message that was received stays unread',
    file: 'src/store/operations/runs/messages.ts',
    from: 'SET payload = NULL',
    to: 'SET payload = payload',
  },
  {
    name: 'stored outcomes are replayed in the order of their calls',
    file: 'src/run/calls/log.ts',
    from: '(a.row.position as number) - (b.row.position as number)',
    to: 'a.row.seq - b.row.seq',
  },
  {
    name: 'a message goes to every receive that waits for it',
    file: 'src/run/calls/calls.ts',
    from: 'if (receiveIfSent(run, run.taskAt(call.row) as Task, call)) return;',
    to: 'if (receiveIfSent(run, run.taskAt(call.row) as Task, call)) run.inbox.add(message);',
  },
  {
    name: 'a receive of a record takes the newer of its messages',
    file: 'src/run/calls/inbox.ts',
    from: 'oldest.seq < (found?.seq ?? Infinity)',
    to: 'oldest.seq > (found?.seq ?? 0)',
  },
  {
    name: 'a message that its schema refuses is given to the body',
    file: 'src/execution/received.ts',
    from: 'return { thrown };',
    to: 'return { output: text };',
  },
  // Streams.
  {
    name: 'stream: a stretch that was cut off is not reset',
    file: 'src/run/stream.ts',
    from: 'run.journal.draft.addReset(source, task);',
    to: '',
  },
  {
    name: 'stream: a checkpoint that is executed again is not reset',
    file: 'src/run/stream.ts',
    from: 'run.journal.draft.addReset(source, call.row);',
    to: '',
  },
  {
    name: 'stream: a replayed stretch that ended in a call is emitted again',
    file: 'src/execution/stretches.ts',
    from: 'if (this.#isOnNewPath) this.#flush();',
    to: 'if (this.#isOnNewPath || isStored) this.#flush();',
  },
  {
    name: 'stream: a replayed stretch that ended in a wait is emitted again',
    file: 'src/execution/stretches.ts',
    from: 'place === placeOf(calls))) this.#drop();',
    to: 'place === placeOf(calls))) this.#flush();',
  },
  // Clean-up.
  {
    name: 'clean-up: a step that was cut off is not undone',
    file: 'src/run/clean-up/undo.ts',
    from: ': isOwedUndo(step.attempts, step.detail);',
    to: ": isOwedUndo(step.attempts, step.detail) && step.status !== 'cancelled';",
  },
  {
    name: 'clean-up: only the items of a large map that succeeded are undone',
    file: 'src/store/operations/maps/pages.ts',
    from: 'rows.filter(({ hasBegun, isKept }) => hasBegun && !isKept)',
    to: "rows.filter(({ status, isKept }) => status === 'succeeded' && !isKept)",
  },
  {
    name: 'clean-up: a failed undo is not reported',
    file: 'src/run/clean-up/unwind.ts',
    from: 'if (!blame) return decision;',
    to: "if (!blame || decision.status === 'cancelled') return decision;",
  },
  {
    name: 'clean-up: an undo does not wait for its code in this process',
    file: 'src/run/clean-up/unwind.ts',
    from: 'if (invocation.from.step === step) return true;',
    to: 'void invocation;',
  },
  {
    name: 'clean-up: an undo does not wait for its code in another process',
    file: 'src/run/clean-up/holdups.ts',
    from: "return this.#has(step, 'code') || this.#has('', 'code');",
    to: 'return false;',
  },
  {
    name: 'clean-up: an undo does not wait for those downstream',
    file: 'src/run/clean-up/unwind.ts',
    from: 'if (undo && !undo.hasEnded) unwinding.undoing.add(node);',
    to: 'if (undo && !undo.hasEnded && node.needs.length === 0) unwinding.undoing.add(node);',
  },
  {
    name: 'clean-up: finally runs beside the undos',
    file: 'src/run/clean-up/clean-up.ts',
    from: 'unwinding.unpassed > 0 ||',
    to: '(unwinding.unpassed > 0 && definition.finallys.length === 0) ||',
  },
  {
    name: 'clean-up: a retry gives undone work its old keys',
    file: 'src/run/lifecycle/adopt.ts',
    from: 'record.renew([...renewed]);',
    to: '',
  },
  {
    name: 'singleton: the next run is given the turn while code of the last still executes',
    file: 'src/store/operations/runs/singleton-turns.ts',
    from: '!busy.has(singleton)',
    to: 'singleton',
  },
  {
    name: 'singleton: a start that finds a waiting run does not give it its input',
    file: 'src/store/operations/runs/singleton-starts.ts',
    from: 'if (givesInput) waiter.row = run;',
    to: 'if (!known) waiter.row = run;',
  },
  ...LOCK_MUTANTS,
];
