import {
  type Actor,
  type ActorLogic,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  createActor,
  type EventFromLogic,
  type SnapshotFrom,
} from 'xstate';
import type { Supervisor } from './supervisor.js';

type ContextOf<Machine extends AnyStateMachine> = SnapshotFrom<Machine>['context'];
type Logic<Machine extends AnyStateMachine> = ActorLogic<SnapshotFrom<Machine>, EventFromLogic<Machine>>;
export type PureActor<Machine extends AnyStateMachine> = Actor<Logic<Machine>>;

function impurityOf(node: AnyStateNode): string | undefined {
  if (node.after.length > 0) return 'has an `after`, whose timer is lost on a restore. Store a deadline';
  if (node.invoke.length > 0) return 'has an `invoke`, which a restore starts again. Make it an effect';
  if (node.transitions.size === 0 && !node.always?.length) return undefined;
  if (!node.parent) return 'has a transition at its root, which leads out of final states. Repeat it in each state';
  return node.type === 'final' ? 'is final, and has an exit. Remove it' : undefined;
}

/** Refuses a machine that a restore would change, or that can leave a final state. */
export function assertPure(node: AnyStateNode): void {
  const impurity = impurityOf(node);
  if (impurity) throw new Error(`The machine is not pure: "${node.id}" ${impurity}.`);
  for (const child of Object.values<AnyStateNode>(node.states)) assertPure(child);
}

/**
 * Starts actors of a machine that has no effects, and whose events carry nothing but their type. Its next snapshot then
 * depends only on the last one and that type, so each transition is worked out once and shared by all its actors.
 * `isCommon` picks the contexts for which that is done, and must let through a bounded number.
 */
export function pureActors<Machine extends AnyStateMachine>(
  machine: Machine,
  isCommon: (context: ContextOf<Machine>) => boolean,
): (
  value: string,
  context: ContextOf<Machine>,
  onError: (error: unknown) => void,
  supervisor?: Supervisor,
) => PureActor<Machine> {
  assertPure(machine.root);
  const snapshots = new Map<string, AnyMachineSnapshot>();
  const exits = new Map<AnyMachineSnapshot, Map<string, AnyMachineSnapshot>>();

  /** `resolveState` keeps a final state final. */
  function snapshotAt(value: string, context: ContextOf<Machine>): AnyMachineSnapshot {
    if (!isCommon(context)) return machine.resolveState({ value, context });
    const key = value + JSON.stringify(context);
    let snapshot = snapshots.get(key);
    if (!snapshot) {
      snapshot = machine.resolveState({ value, context }) as AnyMachineSnapshot;
      snapshots.set(key, snapshot);
      exits.set(snapshot, new Map());
    }
    return snapshot;
  }

  const logic: Logic<AnyStateMachine> = {
    transition(snapshot, event, scope) {
      const known = exits.get(snapshot);
      if (!known) return machine.transition(snapshot, event, scope);
      if (!known.has(event.type)) {
        const { value, context } = machine.transition(snapshot, event, scope);
        known.set(event.type, snapshotAt(value, context));
      }
      return known.get(event.type) as AnyMachineSnapshot;
    },
    getInitialSnapshot: (scope, input) => machine.getInitialSnapshot(scope, input),
    getPersistedSnapshot: (snapshot) => machine.getPersistedSnapshot(snapshot),
  };

  return (value, context, onError, supervisor) => {
    const snapshot = snapshotAt(value, context);
    // Any option gives an actor's options a hidden class of their own, which only a shared system pays for.
    const actor = supervisor
      ? createActor(logic, { snapshot, parent: supervisor.actor as AnyActorRef })
      : createActor({ ...logic, getInitialSnapshot: () => snapshot });
    actor.subscribe({ error: onError });
    return actor.start() as unknown as PureActor<Machine>;
  };
}
