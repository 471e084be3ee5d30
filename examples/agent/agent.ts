import { FatalError, type Flow, type StepContext, workflow } from 'pawl';

export interface ToolCall {
  tool: string;
  argument: string;
}

export interface Conversation {
  task: string;
  /** One list for each turn so far. */
  results: (ToolCall & { result: string })[][];
}

export type Reply = { answer: string } | { calls: ToolCall[] };
export type Model = (conversation: Conversation, signal: AbortSignal) => Promise<Reply>;
export type Tools = Record<string, (argument: string, key: string) => Promise<string>>;
type Delegate = (name: string, task: string) => Promise<string>;

const MAX_TURNS = 20;
const MODEL_CALL = { limits: 'model', timeout: '2m', retry: { attempts: 3 } };

export const limits = { model: { rate: { count: 5, per: '1s' } }, 'tenant:*': { max: 1 } };

/** The model may call `tools`, and the tool `delegate`, which hands a task to a sub-agent. */
export function makeAgent(model: Model, tools: Tools) {
  // After a crash this loop runs again from its top, and stored outcomes rebuild the conversation.
  async function converse(task: string, checkpoint: StepContext['checkpoint'], delegate?: Delegate): Promise<string> {
    async function use({ tool, argument }: ToolCall, at: number): Promise<string> {
      // Calls that overlap need names of their own. The next turn may use the same names again.
      const name = `${tool} ${at}`;
      if (tool === 'delegate' && delegate) return delegate(name, argument);
      const run = Object.hasOwn(tools, tool) ? tools[tool] : undefined;
      return run ? checkpoint(name, ({ key }) => run(argument, key)) : `There is no tool ${tool}.`;
    }

    const results: Conversation['results'] = [];
    while (results.length < MAX_TURNS) {
      const reply = await checkpoint('model', MODEL_CALL, ({ signal }) => model({ task, results }, signal));
      if ('answer' in reply) return reply.answer;
      const turn = reply.calls.map(async (call, at) => {
        return { ...call, result: await use(call, at).catch((error: Error) => `It failed: ${error.message}`) };
      });
      results.push(await Promise.all(turn));
    }
    throw new FatalError(`The model has no answer after ${MAX_TURNS} turns.`);
  }

  // It must not claim the tenant's limit, which its parent holds: that would be a DEADLOCK.
  const subAgent = workflow('sub-agent', (flow: Flow<string>) =>
    flow.step('converse', ({ input, checkpoint }) => converse(input, checkpoint)),
  );
  const agent = workflow(
    'agent',
    { limits: ({ input }) => `tenant:${input.tenant}` },
    (flow: Flow<{ tenant: string; task: string }>) =>
      flow.step('converse', ({ input, checkpoint, child }) =>
        converse(input.task, checkpoint, (name, task) => child(name, subAgent, task)),
      ),
  );
  return { agent, subAgent };
}
