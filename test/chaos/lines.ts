/** A limit's name → slots. */
export type Claims = Record<string, number>;

/** Code of the app begins to execute: a body, a checkpoint's function, or a hold's. It lasts until its `leave`. */
export interface Enter {
  type: 'enter';
  span: string;
  process: string;
  /** The step's or checkpoint's `key`. */
  key: string;
  run?: string;
  claims: Claims;
  /** A time at which the claims had not been made yet. */
  asked?: number;
  token?: number;
  /** Held by its run. */
  runClaims?: Claims;
  /** Its run's key. */
  singleton?: string;
  /** The spans whose outputs it was given. */
  cites?: string[];
}

/** What the app's runs give. `cites` are the spans whose outputs went into it. */
export interface Output {
  value: unknown;
  cites: string[];
}

/** A driver's task is one run from its start to its outcome, or one hold. */
export interface Ended {
  type: 'ended';
  task: string;
  run?: string;
  status: string;
  output?: Output;
  expected?: unknown;
  error?: string;
  /** What `cancel()` gave. It is `unsure` when an earlier call's answer was lost with its process. */
  cancel?: boolean | 'unsure';
  singleton?: { key: string; ifBusy: 'join' | 'after' | 'replace' };
}

/** What was found in the database and in the server's log once all tasks had ended. */
export interface Audit {
  type: 'audit';
  unended: string[];
  /** Table → rows, of those that should be empty. */
  leftovers: Record<string, number>;
  problems: string[];
  deadlocks: string[];
}

export type Line = { at: number } & (
  | Enter
  | Ended
  | Audit
  | { type: 'leave'; span: string }
  | { type: 'began' | 'acknowledged'; task: string }
  | { type: 'cancelling'; run: string }
  | { type: 'fault'; kind: string }
  | { type: 'killed'; process: string }
  | { type: 'thawed'; process: string; since: number }
  | { type: 'trouble'; process: string; message: string }
);
