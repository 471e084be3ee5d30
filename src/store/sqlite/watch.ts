import { type FSWatcher, watch } from 'node:fs';
import type { Cancel, Clock } from '../../base/env.js';
import type { Connection } from './connection.js';

const POLL_MS = 25;
/** A contended limit passes between processes once a poll, so one that has just dealt with others looks more often. */
const EAGER_POLL_MS = 3;
const EAGER_FOR_MS = 100;
/** Even a poll this cheap costs an idle process most of its CPU time, so a quiet database is left to the kernel. */
const QUIET_AFTER_MS = 1000;
/** A write that no commit of another connection follows by then was most likely this one's heartbeat. */
const QUIET_AFTER_WRITE_MS = 100;
/** For file systems that tell of no writes. */
const QUIET_POLL_MS = 250;

/** Notices the commits of other connections to a SQLite file. */
export class CommitWatch {
  readonly #connection: Connection;
  readonly #clock: Clock;
  readonly #hint: () => void;
  readonly #walPath: string;
  #version: number;
  #quietAt: number;
  #eagerUntil = 0;
  #kernelWatch: FSWatcher | undefined;
  #cancelPoll: Cancel;

  constructor(connection: Connection, clock: Clock, hint: () => void) {
    this.#connection = connection;
    this.#clock = clock;
    this.#hint = hint;
    this.#walPath = `${connection.database.realPath}-wal`;
    this.#version = this.#readVersion();
    this.#quietAt = clock.elapsed() + QUIET_AFTER_MS;
    this.#cancelPoll = clock.after(POLL_MS, this.#poll);
  }

  expectAnswer(): void {
    this.#eagerUntil = this.#clock.elapsed() + EAGER_FOR_MS;
  }

  close(): void {
    this.#cancelPoll();
    this.#kernelWatch?.close();
  }

  #readVersion(): number {
    try {
      return this.#connection.dataVersion();
    } catch {
      return Number.NaN; // Unequal to everything, so the next poll hints too.
    }
  }

  readonly #poll = (): void => {
    const version = this.#readVersion();
    // The files were found stale.
    if (!this.#connection.database.open) return;
    const hasChanged = version !== this.#version;
    this.#version = version;
    if (hasChanged) this.#endQuiet(QUIET_AFTER_MS);
    const now = this.#clock.elapsed();
    if (now >= this.#quietAt) this.#beginQuiet();
    const delayMs = this.#kernelWatch ? QUIET_POLL_MS : now < this.#eagerUntil ? EAGER_POLL_MS : POLL_MS;
    this.#cancelPoll = this.#clock.after(delayMs, this.#poll);
    if (hasChanged) this.#hint();
  };

  /** The kernel tells of a write, and only polling can tell when that has committed. */
  #beginQuiet(): void {
    const onWrite = (): void => {
      this.#endQuiet(QUIET_AFTER_WRITE_MS);
      this.#cancelPoll();
      this.#cancelPoll = this.#clock.after(EAGER_POLL_MS, this.#poll);
    };
    try {
      this.#kernelWatch ??= watch(this.#walPath, { persistent: false }, onWrite).on('error', onWrite);
    } catch {
      this.#endQuiet(QUIET_AFTER_MS); // As when the system has no watches left: polling goes on.
    }
  }

  #endQuiet(forMs: number): void {
    this.#quietAt = this.#clock.elapsed() + forMs;
    this.#kernelWatch?.close();
    this.#kernelWatch = undefined;
  }
}
