import type { Sealed } from '../commit/committer.js';
import type { Definition } from '../definition/definition.js';
import type { RunRow } from '../store/rows.js';
import { awaitsOnly } from './calls/children.js';
import { decide } from './decide.js';
import { type Acknowledgement, DROPPED } from './draft.js';
import { abandon } from './lifecycle/leave.js';
import { returnSpareSlots, settle } from './lifecycle/settle.js';
import type { Message } from './messages.js';
import type { Host } from './ports.js';
import { RunState } from './state.js';

/** A run that is gone must still give back what it is handed, and can still lose the commit that it left. */
const HEARD_WHEN_GONE: ReadonlySet<Message['type']> = new Set([
  'slot-granted',
  'quarantine-entered',
  'straggler-stopped',
  'limits-answered',
  'lost',
  'broke',
]);

/** One loaded run: its state, behind a mailbox. Each message is one synchronous decision. */
export class RunActor {
  readonly #state: RunState;
  /** Messages that came during a decision, as from a `when` that calls the runtime. */
  #mailbox: [Message, Acknowledgement | undefined][] | undefined;
  #isDeciding = false;

  constructor(host: Host, definition: Definition, row: RunRow, unload: (actor: RunActor) => void) {
    this.#state = new RunState(host, definition, row, this.tell, () => unload(this));
  }

  get row(): Readonly<Pick<RunRow, 'id' | 'key' | 'epoch'>> {
    return this.#state.row;
  }

  get isGone(): boolean {
    return this.#state.isGone;
  }

  get isExecuting(): boolean {
    return this.#state.executing > 0 && !this.#state.isGone;
  }

  get parentId(): string | undefined {
    return this.#state.record.provenance.parentId;
  }

  awaitsOnly(child: string): boolean {
    return awaitsOnly(this.#state, child);
  }

  /** Decides while a batch is being made, and gives the change for it; or none, if the decision broke the run. */
  follow(message: Message): Sealed | undefined {
    const { draft } = this.#state.journal;
    this.tell(message);
    return draft.sealAsFollower();
  }

  /** `acknowledgement` hears when the decision is durable, or that it never will be. */
  readonly tell = (message: Message, acknowledgement?: Acknowledgement): void => {
    if (this.#isDeciding) {
      this.#mailbox ??= [];
      this.#mailbox.push([message, acknowledgement]);
      return;
    }
    this.#isDeciding = true;
    this.#handle(message, acknowledgement);
    for (let next = this.#mailbox?.shift(); next; next = this.#mailbox?.shift()) this.#handle(...next);
    this.#isDeciding = false;
  };

  #handle(message: Message, acknowledgement: Acknowledgement | undefined): void {
    const run = this.#state;
    const isTooLate = run.isGone
      ? !HEARD_WHEN_GONE.has(message.type)
      : message.type === 'cancel' && run.row.ending !== null;
    if (isTooLate) {
      acknowledgement?.settled(DROPPED);
      return;
    }
    run.now = run.host.env.now();
    try {
      if (acknowledgement) run.journal.draft.acknowledge(acknowledgement);
      decide(run, message);
      settle(run);
    } catch (error) {
      abandon(run, error);
    }
    returnSpareSlots(run);
  }
}
