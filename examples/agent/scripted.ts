import type { Model, ToolCall, Tools } from './agent.js';

// A SCRIPTED model and tools: fixed replies, with no language model and no network behind them.

export const TASK = 'plan a weekend in Lisbon';

const SCRIPT: Record<string, ToolCall[][]> = {
  [TASK]: [
    [
      { tool: 'search', argument: 'weather' },
      { tool: 'search', argument: 'trains' },
      { tool: 'delegate', argument: 'choose a hotel' },
    ],
    [{ tool: 'book', argument: 'the hotel' }],
  ],
  'choose a hotel': [[{ tool: 'search', argument: 'hotels' }]],
};

/** `onCall` is told of each call as it begins. */
export function scripted(onCall: (call: string) => void): { model: Model; tools: Tools } {
  const model: Model = async ({ task, results }) => {
    onCall(`model: ${task}, turn ${results.length + 1}`);
    const calls = SCRIPT[task]?.[results.length];
    return calls ? { calls } : { answer: results.flatMap((turn) => turn.map(({ result }) => result)).join(', ') };
  };
  const tool = (name: string, outcome: string) => async (argument: string) => {
    onCall(`${name}: ${argument}`);
    return `${outcome} ${argument}`;
  };
  return { model, tools: { search: tool('search', 'found'), book: tool('book', 'booked') } };
}
