import type { ReportRecord } from 'pawl';

export const CHATS = 12;
export const STEPS = ['retrieve', 'think', 'answer'];

/** What an engine outside Pawl tells of one chat, in the order in which it happened. Every fourth fails at its last step. */
export function recordsOf(chat: number): ReportRecord[] {
  const run = { runId: `chat-${chat}`, workflow: 'chat' };
  const success = { status: 'succeeded', output: `answer ${chat}` } as const;
  const ending = chat % 4 === 3 ? ({ status: 'failed', error: 'The model is overloaded' } as const) : success;
  const records: ReportRecord[] = [
    { ...run, status: 'running', input: { question: `question ${chat}` } },
    ...STEPS.flatMap((step): ReportRecord[] => [
      { ...run, step, status: 'running' },
      { ...run, step, ...(step === STEPS.at(-1) ? ending : { status: 'succeeded' }) },
    ]),
    { ...run, ...ending },
  ];
  return records.map((record, second) => ({ ...record, at: Date.UTC(2026, 0, 1, 9, chat, second) }));
}
