import type { Encoded } from '../../base/codec/format.js';
import { earliest } from '../../base/collections.js';
import type { Hold } from '../../payloads/payloads.js';
import type { UnreadMessage } from '../../store/rows.js';
import type { ItemWait, MapChange, PageRequest, StoredWindow, WindowStage } from '../../store/window.js';
import type { Alarm } from '../alarms.js';
import type { Journal } from '../journal.js';
import type { InHand } from './in-hand.js';

/** What a large map knows of its items that are not in memory, and what it has to tell or ask the store about them. */
export class Window<Item> {
  stage: WindowStage;
  last: number;
  cursor: number;
  bytes: number;
  revision: number;
  /** No item outside is due before this. */
  deadline: number | null = null;
  alarm: Alarm | undefined;
  /** The names of unread messages that items outside may be waiting for. */
  readonly names = new Set<string>();
  /** The ends of children, by the index of the item outside that awaits them. */
  readonly childEnds = new Map<number, UnreadMessage[]>();
  /** Items that have begun to wait in this decision. */
  readonly paused: Item[] = [];
  /** Items that only wait, and so may leave. The longest waiting first. */
  readonly resting = new Set<Item>();
  /** While it is being stored: the result of `items`, with the hold on what that was made from. */
  list: { readonly items: readonly unknown[]; readonly hold: Hold } | undefined;
  /** For one whose list this owner has stored. */
  inHand: InHand | undefined;
  /** What the store was last asked. */
  request: PageRequest | undefined;
  isAsking = false;

  readonly #journal: Journal;
  readonly #step: string;
  #build: (() => PageRequest) | undefined;
  #added: MapChange['added'];
  #woken: number[] = [];
  #waits: ItemWait[] = [];
  #sweep: MapChange['sweep'];
  /** The soonest deadline among the items that left after the last request was made. */
  #deadlineSinceRequest: number | null = null;
  #isChanged = false;

  constructor(journal: Journal, step: string, stored: Partial<StoredWindow> & Pick<StoredWindow, 'stage'>) {
    this.#journal = journal;
    this.#step = step;
    this.stage = stored.stage;
    this.last = stored.last ?? -1;
    this.cursor = stored.cursor ?? -1;
    this.bytes = stored.bytes ?? 0;
    this.revision = stored.revision ?? 0;
  }

  /** The request is made as the commit is, when it is known how much room there is. */
  ask(build: () => PageRequest): void {
    this.isAsking = true;
    this.#build = build;
    this.#mark();
  }

  /** `deadline` is what the store answered to the last request. */
  learnDeadline(deadline: number | null): void {
    this.deadline = earliest(deadline, this.#deadlineSinceRequest);
  }

  /** One page in a commit. */
  add(inputs: readonly Encoded[]): void {
    this.#added = { first: this.last + 1, inputs };
    this.last += inputs.length;
    this.inHand?.addInputs(inputs);
    this.#mark();
  }

  noteLeft(waits: readonly ItemWait[]): void {
    for (const wait of waits) this.#waits.push(wait);
    this.#mark();
  }

  noteDeadline(at: number | null): void {
    this.deadline = earliest(this.deadline, at);
    this.#deadlineSinceRequest = earliest(this.#deadlineSinceRequest, at);
  }

  noteWoken(item: number): void {
    this.#woken.push(item);
    this.#mark();
  }

  /** The map has ended, and the store is to cancel the items that it leaves outside. */
  sweep(error: Encoded | undefined): void {
    this.#sweep = { error };
    this.#mark();
  }

  /** Its last page has been added. */
  endList(): void {
    this.list?.hold.release();
    this.list = undefined;
  }

  /** The map has ended, or its run is leaving memory. */
  dropList(): void {
    this.endList();
    this.inHand?.giveUp();
  }

  flush(): MapChange {
    const request = this.#build?.();
    const change = {
      step: this.#step,
      added: this.#added,
      woken: this.#woken,
      waits: this.#waits,
      request,
      sweep: this.#sweep,
    };
    if (request) {
      this.request = request;
      this.#deadlineSinceRequest = null;
    }
    this.#build = undefined;
    this.#added = undefined;
    this.#woken = [];
    this.#waits = [];
    this.#sweep = undefined;
    this.#isChanged = false;
    return change;
  }

  #mark(): void {
    if (!this.#isChanged) this.#journal.draft.addMap(this);
    this.#isChanged = true;
  }
}
