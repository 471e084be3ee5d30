import { type AnyActorRef, createActor, fromTransition } from 'xstate';

type Order = { type: 'STOP_CHILD'; child: AnyActorRef };

const logic = fromTransition((_: undefined, order: Order, { stopChild }) => {
  // It is also told when a child is done.
  if (order.type === 'STOP_CHILD') stopChild(order.child);
  return undefined;
}, undefined);

/**
 * A parent for short-lived actors. Without one each has an XState system of its own, which costs more than the actor.
 * A child stays in memory until it is done or stopped.
 */
export class Supervisor {
  readonly actor = createActor(logic).start();

  stop(child: AnyActorRef): void {
    if (child.getSnapshot().status === 'active') this.actor.send({ type: 'STOP_CHILD', child });
  }
}
