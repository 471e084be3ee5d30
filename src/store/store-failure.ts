/**
 * - `busy`: worth waiting for, like a lock or a restarting server.
 * - `slow`: this try ran out of time or was cut off, and wrote nothing. Less at once may get through.
 * - `failing`: may not pass by itself, like a full disk.
 * - `rejected`: the batch itself is at fault, and nothing of it was written.
 */
export type FailureKind = 'busy' | 'slow' | 'failing' | 'rejected';

export class StoreFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
