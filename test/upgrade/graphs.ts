import { workflow } from '../../src/index.js';
import type { Dice } from '../soak/dice.js';

// Random graphs as plain data, edits of them, and the workflows that they stand for.

export interface Node {
  name: string;
  kind: 'step' | 'map' | 'any' | 'quorum';
  /** Name → mode. */
  needs: Record<string, 'plain' | 'optional' | 'settled'>;
  does: 'succeed' | 'fail' | 'wait' | 'skip';
  hasUndo: boolean;
  isOutput: boolean;
}

export const isRace = ({ kind }: Node) => kind === 'any' || kind === 'quorum';
export const QUORUM = 2;
export const ITEMS = [0, 1, 2];

function randomNode({ pick, chance, shuffle, between }: Dice, name: string, earlier: Node[]): Node {
  const names = shuffle(earlier.map((node) => node.name)).slice(0, between(0, 3));
  const kind = names.length >= 2 && chance(0.4) ? pick('any', 'quorum') : pick('step', 'step', 'map');
  const isWork = kind === 'step' || kind === 'map';
  const mode = () => (isWork ? pick('plain', 'plain', 'optional', 'settled') : 'plain');
  return {
    name,
    kind,
    needs: Object.fromEntries(names.map((need) => [need, mode()])),
    does: isWork ? pick('succeed', 'succeed', 'succeed', 'wait', 'wait', 'fail', 'skip') : 'succeed',
    hasUndo: isWork && chance(0.2),
    isOutput: chance(0.25),
  };
}

/** Its last node waits, so that no run of it ends by itself. */
export function randomGraph(dice: Dice): Node[] {
  const nodes: Node[] = [];
  for (let left = dice.between(3, 8); left > 0; left--) nodes.push(randomNode(dice, `n${nodes.length}`, nodes));
  return [...nodes, { name: 'anchor', kind: 'step', needs: {}, does: 'wait', hasUndo: false, isOutput: false }];
}

export function edited(dice: Dice, graph: Node[]): Node[] {
  const nodes = structuredClone(graph);
  dice.times(dice.between(1, 3), (turn) => {
    const at = dice.between(0, nodes.length - 1);
    const node = nodes[at];
    const edit = dice.pick('add', 'add', 'add', 'remove', 'remove', 'rewire', 'rewire', 'undo', 'kind');
    if (edit === 'add') {
      const added = randomNode(dice, `new${turn}`, nodes.slice(0, at));
      for (const later of nodes.slice(at)) if (dice.chance(0.3)) later.needs[added.name] = 'plain';
      nodes.splice(at, 0, added);
    } else if (edit === 'remove') {
      nodes.splice(at, 1);
      for (const other of nodes) delete other.needs[node.name];
    } else if (edit === 'rewire') {
      const { needs } = randomNode(dice, node.name, nodes.slice(0, at));
      node.needs = isRace(node) ? Object.fromEntries(Object.keys(needs).map((need) => [need, 'plain'])) : needs;
    } else if (edit === 'undo') node.hasUndo = !node.hasUndo && !isRace(node);
    else if (!isRace(node)) node.kind = node.kind === 'map' ? 'step' : 'map';
  });
  for (const node of nodes) if (isRace(node) && Object.keys(node.needs).length < QUORUM) node.kind = 'step';
  return nodes;
}

/** Each body notes its node's name in `entered`. */
export function toWorkflow(name: string, options: object, nodes: Node[], entered: string[]) {
  return workflow(name, options, (flow) => {
    const handles = {};
    for (const node of nodes) {
      const needs = Object.entries(node.needs).map(([need, mode]) =>
        mode === 'plain' ? handles[need] : handles[need][mode],
      );
      const body = async ({ receive }) => {
        entered.push(node.name);
        if (node.does === 'fail') throw new Error('It failed');
        if (node.does === 'wait') await receive(node.name);
      };
      const work = { needs, when: () => node.does !== 'skip', retry: { attempts: 1 } };
      if (node.kind === 'step') handles[node.name] = flow.step(node.name, work, body);
      else if (node.kind === 'map') handles[node.name] = flow.map(node.name, { ...work, items: () => ITEMS }, body);
      else if (node.kind === 'any') handles[node.name] = flow.any(node.name, needs);
      else handles[node.name] = flow.quorum(node.name, QUORUM, needs);
      if (node.hasUndo) flow.undo(handles[node.name], () => void entered.push(`undo:${node.name}`));
    }
    flow.finally('last', () => {});
    return nodes.filter(({ isOutput }) => isOutput).map((node) => handles[node.name].settled);
  });
}
