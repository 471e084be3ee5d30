/** What the soak counts. Each is noted where it is seen to happen, and not where it is drawn. */
export const FEATURES = [
  ...['checkpoint', 'child', 'sleep', 'overlapping wait', 'limit', 'cancel', 'forced cancel', 'two apps'],
  ...['map', 'paged map', 'paged result', 'maxInFlight', 'value left in the store', 'fairness and priority'],
  ...['undo', 'undo of an item', 'failed undo', 'finally', 'retry', 'retry from a step', 'retry of failed items'],
  ...[
    'start within',
    'send within',
    'rollback',
    'singleton: join',
    'singleton: after',
    'singleton: replace',
    'debounce',
  ],
  ...['declared schedule', 'stored schedule', 'paused schedule', 'upgrade', 'upgrade in clean-up'],
  ...['message', 'typed message', 'receive of a record', 'message kept for a start', 'message kept for a retry'],
  ...['expired message', 'stream chunk', 'stream reset', 'value type', 'tags', 'observer', 'attempt history', 'health'],
  ...['bulk cancel', 'bulk retry'],
] as const;

export type Feature = (typeof FEATURES)[number];
export type Saw = (feature: Feature) => void;
