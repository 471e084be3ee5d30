/** What is known of the commits that a hint tells of. Any of them may have moved a run on. */
export interface Hint {
  /** False if a poll would find nothing new but notices. */
  readonly needsPoll: boolean;
  /** Some of the processes that were left notices, and without `needsPoll` all of them. */
  readonly notified: readonly number[];
}

export const ANY_NEWS: Hint = { needsPoll: true, notified: [] };

const MAX_NOTIFIED = 100;

export function mergeHints(hint: Hint, other: Hint | undefined): Hint {
  const notified = [...new Set([...hint.notified, ...(other?.notified ?? [])])];
  return notified.length > MAX_NOTIFIED ? ANY_NEWS : { needsPoll: hint.needsPoll || !!other?.needsPoll, notified };
}
