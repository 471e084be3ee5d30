import type { Mutant } from './mutant.js';

// The simulator runs one transaction at a time, so each of these names the test on a real Postgres that must catch it.

const ACCESS = 'src/store/operations/access.ts';
const LOCKS = 'src/store/operations/locks.ts';
const STATEMENTS = 'src/store/postgres/locks.ts';

export const LOCK_MUTANTS: Mutant[] = [
  {
    name: "locks: a commit beside others does not take the app's lock",
    file: 'src/store/postgres/driver.ts',
    from: '{ text: lock }',
    to: "{ text: access === 'exclusive' ? lock : 'SELECT' }",
    test: "a cancel waits for its owner's commit",
  },
  {
    name: "locks: a commit that must be alone shares the app's lock",
    file: 'src/store/postgres/driver.ts',
    from: "access !== 'exclusive'",
    to: 'true',
    test: "an owner's commit waits for a cancel",
  },
  {
    name: 'locks: the runs that a batch names are not locked',
    file: STATEMENTS,
    from: 'wanted.key FOR UPDATE',
    to: 'wanted.key',
    test: 'two messages to one run take turns',
  },
  {
    name: 'locks: an owner does not lock the runs that it updates',
    file: ACCESS,
    from: 'keys.push(operation.key);',
    to: 'void 0;',
    test: 'is woken, with the message first',
  },
  {
    name: "locks: a child's end does not lock its parent",
    file: ACCESS,
    from: 'keys.push(operation.parent as number);',
    to: 'void 0;',
    test: 'two children that end at once',
  },
  {
    name: 'locks: a message is written to a run that was not locked',
    file: 'src/store/operations/runs/messages.ts',
    from: 'transaction.locks.requireRuns(inboxes);',
    to: '',
    test: 'a message that finds a run which it could not lock',
  },
  {
    name: 'locks: a claim does not lock the runs that it takes',
    file: 'src/store/operations/runs/backlog.ts',
    from: 'key LIMIT #limit {skipLocked}`);\n\nconst placeBelow',
    to: 'key LIMIT #limit`);\n\nconst placeBelow',
    test: 'a claim passes over a run that is being sent to',
  },
  {
    name: 'locks: a message is kept beside the start of its run',
    file: 'src/store/operations/runs/kept.ts',
    from: 'transaction.locks.requireAlone();',
    to: '',
    test: 'a message that may be kept',
  },
  {
    name: 'locks: an owner that attends does not lock the runs with notices',
    file: ACCESS,
    from: 'noticesOf = process.id',
    to: 'noticesOf = null',
    test: 'an owner that attends gets a message that had come',
  },
  {
    name: 'locks: collecting notices waits for their writers',
    file: 'src/store/operations/runs/messages.ts',
    from: '#process {skipLocked}',
    to: '#process',
    test: 'collecting notices does not wait',
  },
  {
    name: "locks: notices about a process's holds have no lock",
    file: 'src/store/operations/transaction.ts',
    from: 'yield* this.locks.lockNames(holders);',
    to: '',
    test: "a notice about a process's holds",
  },
  {
    name: 'locks: an alert does not lock its run',
    file: STATEMENTS,
    from: 'given.owner FOR UPDATE SKIP LOCKED',
    to: 'given.owner',
    test: 'an alert begins again',
  },
  {
    name: 'locks: an alert trusts an owner that was read without a lock',
    file: STATEMENTS,
    from: ' AND coalesce(r.owner, 0) = given.owner',
    to: '',
    test: 'an alert begins again',
  },
  {
    name: 'locks: names are not locked',
    file: STATEMENTS,
    from: 'SELECT pg_advisory_xact_lock(name)',
    to: 'SELECT name',
    test: 'names are waited for once',
  },
  {
    name: 'locks: names that are found later are waited for',
    file: LOCKS,
    from: 'const waits = this.#mayWait;',
    to: 'const waits = true;',
    test: 'names are waited for once',
  },
  {
    name: 'locks: names are locked in the order given',
    file: STATEMENTS,
    from: '.sort()',
    to: '',
    test: 'names that are given in opposite orders',
  },
  {
    name: 'locks: a live process of schema version 1 is overlooked',
    file: 'src/store/operations/fleet/processes.ts',
    from: ' || old.length > 0',
    to: '',
    test: 'while a process of schema version 1 is live',
  },
  {
    name: 'locks: a limit is read without its lock',
    file: 'src/store/operations/limits/limit-book.ts',
    from: 'this.#locks.lockNames(names)',
    to: 'this.#locks.lockNames([])',
    test: 'two claims of the last slot take turns',
  },
  {
    name: 'locks: the lock that stands for all names is shared by one who has many',
    file: LOCKS,
    from: "{ on: 'all names', isShared, waits }",
    to: "{ on: 'all names', isShared: true, waits }",
    test: 'a claim among many limits',
  },
  {
    name: 'locks: the lock that stands for all names is left out by one who has few',
    file: LOCKS,
    from: 'isFirst || !isShared',
    to: '!isShared',
    test: 'a claim among few limits',
  },
  {
    name: 'locks: a ticket that was read without its locks is dropped',
    file: 'src/store/operations/limits/tickets.ts',
    from: 'locks.requireAlone();',
    to: 'void locks;',
    test: 'a waiter that gives up as it is granted',
  },
];
